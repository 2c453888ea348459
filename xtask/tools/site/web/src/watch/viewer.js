// "Watch the search": two of gridkit's searches side by side, on a maze that the reader edits.

import { box, choice, element, fill } from "../dom.js";
import { Stepper } from "../stepper.js";
import { loadModule } from "../worker/module.js";
import { KINDS, Maze } from "./mazes.js";
import { Panel } from "./panel.js";
import { words } from "./words.js";

/** @import { MazeSymbol } from "./mazes.js" */

const STEP_MS = 200;

function legend() {
  const entry = (/** @type {[string, string]} */ [className, text]) =>
    element("span", {}, element("i", { className }), text);
  return box("legend", ...Object.entries(words.legend).map(entry));
}

/** @param {HTMLElement} parent */
export async function mountViewer(parent) {
  // A search of so small a maze needs no worker.
  const searcher = await loadModule("engine/watch");
  const record = (/** @type {import("../types.js").WatchJob} */ job) =>
    JSON.parse(searcher.workOnText(JSON.stringify(job)));
  const mazes = choice(words.maze, words.mazes);
  const brush = choice(
    words.brush,
    Object.fromEntries(Object.entries(KINDS).map(([symbol, kind]) => [symbol, words.kinds[kind]])),
  );
  mazes.value = parent.dataset.maze ?? "open";
  let maze = new Maze(mazes.value);

  const stepper = new Stepper(STEP_MS, (index) => {
    for (const panel of panels) panel.show(index);
  });
  const change = () => {
    const last = Math.max(...panels.map((panel) => panel.search(maze, record)));
    stepper.reset(last, last);
  };
  /** @param {number} row @param {number} column */
  const paint = (row, column) => {
    const before = maze.text;
    maze.paint(row, column, /** @type {MazeSymbol} */ (brush.value));
    if (maze.text !== before) change();
  };
  const panels = (parent.dataset.searches ?? "")
    .split(" ")
    .map((start) => new Panel(start, maze, { change, paint }));
  mazes.onchange = () => {
    maze = new Maze(mazes.value);
    change();
  };
  fill(
    parent,
    element("p", { className: "aside" }, words.help),
    box(
      "row",
      element("label", {}, words.maze, " ", mazes),
      element("label", {}, words.brush, " ", brush),
    ),
    stepper.root,
    box("panels", ...panels.map((panel) => panel.root)),
    legend(),
  );
  change();
}
