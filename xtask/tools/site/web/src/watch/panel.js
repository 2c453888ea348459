// One search: its choices, its maze and its counts.

import { box, choice, element, fill } from "../dom.js";
import { KINDS } from "./mazes.js";
import { placeOf, progress } from "./progress.js";
import { words } from "./words.js";

/** @import { Algorithm, Recording, WatchJob } from "../types.js" */
/** @import { Maze } from "./mazes.js" */
/** @typedef {{ change: () => void, paint: (row: number, column: number) => void }} Listeners */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Recording} recording */
function conclusion({ path, has_given_up, cost, least_cost }) {
  if (has_given_up) return { isRight: false, text: words.givenUp };
  if (cost === least_cost && (cost !== null || path.length === 0)) {
    return { isRight: true, text: cost === null ? words.noPath : words.right(cost) };
  }
  if (cost === null && path.length > 0) return { isRight: false, text: words.illegal };
  return {
    isRight: false,
    text: cost === null ? words.missed(least_cost ?? 0) : words.tooCostly(cost, least_cost ?? 0),
  };
}

export class Panel {
  #algorithm = choice(words.algorithm, words.algorithms);
  #overestimates = element("input", { type: "checkbox" });
  #forgetsKey = element("input", { type: "checkbox" });
  #counts = element("p", { className: "counts" });
  #conclusion = element("p", { role: "status" });
  #buttons;
  /** Where each state is drawn. @type {Map<string, HTMLElement>} */
  #places = new Map();
  /** @type {Recording} */
  #recording = { steps: [], path: [], has_given_up: false, cost: null, least_cost: null };

  /** @param {string} start An algorithm, and perhaps `+forgets_key`. @param {Maze} maze @param {Listeners} on */
  constructor(start, maze, on) {
    const [algorithm = "", mistake] = start.split("+");
    [this.#algorithm.value, this.#forgetsKey.checked] = [algorithm, mistake === "forgets_key"];
    this.#buttons = maze.cells.map((cells, row) =>
      cells.map((_, column) => this.#cell(row, column, on)),
    );
    const grid = box("maze", ...this.#buttons.flat());
    grid.style.gridTemplateColumns = `repeat(${maze.cells[0]?.length}, 1fr)`;
    const choices = box(
      "row",
      this.#algorithm,
      element("label", {}, this.#overestimates, words.overestimates),
      element("label", {}, this.#forgetsKey, words.forgetsKey),
    );
    choices.onchange = on.change;
    this.root = box("panel", choices, grid, this.#counts, this.#conclusion);
  }

  /** Tab stops at one cell, and the arrow keys lead to the others. @param {number} row @param {number} column @param {Listeners} on */
  #cell(row, column, on) {
    const cell = element("button", { type: "button", tabIndex: row + column === 0 ? 0 : -1 });
    cell.onclick = () => on.paint(row, column);
    cell.onpointerleave = cell.onpointerenter = (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1) on.paint(row, column);
    };
    cell.onkeydown = (event) => {
      const [down, right] = ARROWS[event.key] ?? [];
      if (down === undefined || right === undefined) return;
      event.preventDefault();
      this.#buttons[row + down]?.[column + right]?.focus();
    };
    return cell;
  }

  /** Returns the number of steps. @param {Maze} maze @param {(job: WatchJob) => Recording} record */
  search(maze, record) {
    const algorithm = /** @type {Algorithm} */ (this.#algorithm.value);
    this.#overestimates.disabled = algorithm !== "AStar" && algorithm !== "IdaStar";
    this.#forgetsKey.disabled = !maze.text.includes("k");
    const [overestimates, forgets_key] = [this.#overestimates.checked, this.#forgetsKey.checked];
    this.#recording = record({ maze: maze.text, algorithm, overestimates, forgets_key });
    const layers = this.#forgetsKey.disabled || forgets_key ? [false] : [false, true];
    this.#places.clear();
    for (const [row, symbols] of maze.cells.entries()) {
      for (const [column, symbol] of symbols.entries()) {
        const cell = this.#buttons[row]?.[column];
        if (!cell) continue;
        const halves = layers.map((has_key) => {
          const half = element("span");
          this.#places.set(placeOf({ row, column, has_key, moves: 0, cost: 0 }), half);
          return half;
        });
        const name = `${words.kinds[KINDS[symbol]]} (${row + 1}, ${column + 1})`;
        cell.className = KINDS[symbol];
        fill(
          cell,
          element("small", {}, name),
          ...halves,
          /\w/.test(symbol) && element("b", {}, symbol),
        );
      }
    }
    return this.#recording.steps.length;
  }

  /** @param {number} count How many steps it has taken. */
  show(count) {
    const { entries, expanded, waiting, limit, isDone } = progress(this.#recording, count);
    for (const place of this.#places.values()) [place.className, place.textContent] = ["", ""];
    for (const { mark, status, side } of entries) {
      const place = this.#places.get(placeOf(mark));
      if (!place) continue;
      place.className = `${status} ${side}`;
      place.textContent = `${mark.cost}`;
    }
    fill(
      this.#counts,
      limit === null
        ? words.counts(expanded, waiting)
        : words.countsOfIdaStar(expanded, waiting, limit),
    );
    const { isRight, text } = conclusion(this.#recording);
    this.#conclusion.className = isRight ? "right" : "wrong";
    fill(this.#conclusion, isDone && text);
  }
}
