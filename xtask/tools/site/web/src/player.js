// A replay: the drawing of one step, the controls, and the list of all steps.

import { Board } from "./board.js";
import { box, element, fill } from "./dom.js";
import { drawGraph, graphLegend } from "./graph.js";
import { Stepper } from "./stepper.js";
import { words } from "./words.js";

/** @import { ProblemFile, Showing, Step } from "./types.js" */

const STEP_MS = 600;
const MOST_LISTED = 500;

/** @param {Showing} showing @param {ProblemFile} file */
export function player({ steps, ending }, file) {
  const sentences = element("p", { className: "ending" }, ending.join("\n"));
  return box("player", steps.length > 0 && new Player(steps, file).root, sentences);
}

/** @param {Step} step */
const title = ({ number, caption }) => `${number}. ${caption}`;

class Player {
  #steps;
  #board;
  #stage = box("stage");
  #caption = element("p", { className: "caption", ariaLive: "polite" });
  #stepper = new Stepper(STEP_MS, (index) => this.#show(index));
  #lines;
  #index = 0;

  /** @param {Step[]} steps @param {ProblemFile} file */
  constructor(steps, file) {
    this.#steps = steps;
    const pictures = steps.flatMap(({ drawing }) =>
      drawing && "Board" in drawing ? [drawing.Board] : [],
    );
    this.#board = new Board(file, pictures);
    this.#lines = steps
      .slice(0, MOST_LISTED)
      .map((step, index) =>
        element(
          "li",
          { onclick: () => this.#stepper.jump(index) },
          title(step),
          element("span", {}, step.running_cost),
        ),
      );
    const open = steps.every((step) => !step.drawing);
    const list = element(
      "details",
      { open },
      element("summary", {}, words.allSteps),
      element("ol", { tabIndex: 0 }, ...this.#lines),
    );
    const hasMoves = steps.length > 1;
    this.root = element(
      "div",
      {
        tabIndex: 0,
        role: "group",
        ariaLabel: words.replay,
        onkeydown: (event) => this.#stepper.onKey(event),
      },
      this.#stage,
      pictures.length > 0 ? this.#board.legend() : graphLegend(steps),
      hasMoves && this.#stepper.root,
      this.#caption,
      hasMoves && element("p", { className: "aside" }, words.keys),
      hasMoves && list,
    );
    this.#stepper.reset(steps.length - 1, 0);
  }

  /** @param {number} index */
  #show(index) {
    const step = this.#steps[index];
    if (!step) return;
    this.#lines[this.#index]?.classList.remove("current");
    this.#lines[index]?.classList.add("current");
    this.#index = index;
    this.#stepper.slider.ariaValueText = title(step);
    fill(this.#caption, element("strong", {}, title(step)), element("span", {}, step.running_cost));
    // A step that is only words leaves the last drawing standing.
    const drawing = this.#steps.findLast((it, place) => place <= index && it.drawing)?.drawing;
    if (!drawing) fill(this.#stage);
    else
      fill(
        this.#stage,
        "Board" in drawing ? this.#board.draw(drawing.Board) : drawGraph(drawing.Graph),
      );
  }
}
