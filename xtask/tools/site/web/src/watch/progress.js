// What a search knows after some of its steps.

/** @import { Mark, Recording } from "../types.js" */
/** @typedef {{ mark: Mark, status: "visited" | "frontier" | "current" | "path", side: string }} Entry */

/** @param {Mark} mark */
export const placeOf = ({ row, column, has_key }) => `${row} ${column} ${has_key}`;

/** @param {Recording} recording @param {number} count */
export function progress({ steps, path }, count) {
  /** By side and state. @type {Map<string, Entry>} */
  const entries = new Map();
  /** @param {string} side @param {Mark} mark @param {Entry["status"]} status */
  const set = (side, mark, status) =>
    entries.set(`${side} ${placeOf(mark)}`, { mark, status, side });
  /** IDA* has no queue, and keeps only the path that it is on. @type {Mark[]} */
  const stack = [];
  const taken = steps.slice(0, count);
  for (const { side, expanded, queued, limit } of taken) {
    if (limit !== null) {
      if (expanded.moves === 0) entries.clear();
      stack.splice(expanded.moves, Infinity, expanded);
    }
    set(side, expanded, "visited");
    for (const mark of queued) set(side, mark, "frontier");
  }
  for (const mark of stack) set("Forward", mark, "frontier");
  const waiting = [...entries.values()].filter((entry) => entry.status === "frontier").length;
  const [last, isDone] = [taken.at(-1), count >= steps.length];
  if (last && !isDone) set(last.side, last.expanded, "current");
  for (const mark of isDone ? path : []) set("Path", mark, "path");
  return {
    entries: [...entries.values()],
    expanded: taken.length,
    waiting,
    limit: last?.limit ?? null,
    isDone,
  };
}
