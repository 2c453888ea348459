// The search viewer's words.

import { language } from "../words.js";

/** @typedef {(...numbers: number[]) => string} AboutNumbers */

const en = {
  help:
    "Press Play, or go step by step. Click or drag in a maze to change it. A move costs 1, or 5 into mud, and the door opens with the key. " +
    "A number is the cost so far, as that search counts it. Where the key is part of the state, a cell has two halves: without the key above, and with it below.",
  maze: "Maze",
  mazes: { open: "open", muddy: "with mud", locked: "with a key", winding: "winding" },
  brush: "Draw",
  kinds: {
    wall: "wall",
    floor: "floor",
    mud: "mud",
    start: "start",
    goal: "goal",
    key: "key",
    door: "door",
  },
  algorithm: "Search method",
  algorithms: {
    Bfs: "BFS",
    Bidirectional: "Bidirectional BFS",
    Dijkstra: "Dijkstra",
    AStar: "A*",
    IdaStar: "IDA*",
  },
  overestimates: "Overestimate: h × 5",
  forgetsKey: "Drop the key from the state",
  legend: {
    current: "being expanded",
    frontier: "in the queue (IDA*: on the stack)",
    visited: "expanded",
    "visited Backward": "expanded from the goal",
    path: "the path found",
    mud: "mud",
  },
  /** @type {AboutNumbers} */
  counts: (expanded, waiting) => `Expanded: ${expanded}. In the queue: ${waiting}.`,
  /** @type {AboutNumbers} */
  countsOfIdaStar: (expanded, depth, limit) =>
    `Expanded: ${expanded}. On the stack: ${depth}. Limit: ${limit}.`,
  /** @type {AboutNumbers} */
  right: (cost) => `Right: the path costs ${cost}, and none is cheaper.`,
  noPath: "Right: there is no path.",
  /** @type {AboutNumbers} */
  tooCostly: (cost, least) => `Wrong: the path costs ${cost}, but one costs ${least}.`,
  /** @type {AboutNumbers} */
  missed: (least) => `Wrong: it finds no path, but one costs ${least}.`,
  illegal: "Wrong: the path goes through the door without the key.",
  givenUp: "Stopped here. With no visited set, it tries the same cells again and again.",
};

/** @type {typeof en} */
const zh = {
  help:
    "可以播放，也可以一步步看。在迷宫里点击或拖动就能修改。每走一步代价为 1，走进泥地为 5；有钥匙才能开门。" +
    "格子里的数字是该算法算出的当前代价。状态里带钥匙时，一个格子分成两半：上半是没拿钥匙，下半是拿了钥匙。",
  maze: "迷宫",
  mazes: { open: "空旷", muddy: "有泥地", locked: "有钥匙", winding: "曲折" },
  brush: "画笔",
  kinds: {
    wall: "墙",
    floor: "空地",
    mud: "泥地",
    start: "起点",
    goal: "终点",
    key: "钥匙",
    door: "门",
  },
  algorithm: "搜索算法",
  algorithms: {
    Bfs: "BFS",
    Bidirectional: "双向 BFS",
    Dijkstra: "Dijkstra",
    AStar: "A*",
    IdaStar: "IDA*",
  },
  overestimates: "高估：h × 5",
  forgetsKey: "状态里不记钥匙",
  legend: {
    current: "正在扩展",
    frontier: "在队列里（IDA*：在栈里）",
    visited: "已扩展",
    "visited Backward": "从终点一侧扩展",
    path: "找到的路径",
    mud: "泥地",
  },
  counts: (expanded, waiting) => `已扩展 ${expanded} 个，队列里 ${waiting} 个。`,
  countsOfIdaStar: (expanded, depth, limit) =>
    `已扩展 ${expanded} 次，栈里 ${depth} 个，本轮上限 ${limit}。`,
  right: (cost) => `正确：路径代价是 ${cost}，没有更小的了。`,
  noPath: "正确：确实走不到终点。",
  tooCostly: (cost, least) => `错了：这条路径代价是 ${cost}，而最优解是 ${least}。`,
  missed: (least) => `错了：它认为无解，其实有一条代价为 ${least} 的路径。`,
  illegal: "错了：这条路径没拿钥匙就穿过了门。",
  givenUp: "就演示到这里。不判重的话，同样的格子会被反复搜索。",
};

export const words = { en, zh }[language];
