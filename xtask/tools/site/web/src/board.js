// A board on a canvas. What a cell looks like is in the problem's metadata and in `looks.js`.

import { box, element } from "./dom.js";
import { COLOURS, colourOfText, GROUNDS, THINGS } from "./looks.js";
import { Pen, SIDE } from "./pen.js";
import { translated, words } from "./words.js";

/** @import { Picture, ProblemFile } from "./types.js" */

/** In CSS pixels. A board takes the largest cells that fit. */
const ROOM = { width: 700, height: 440 };
const LARGEST_CELL = 52;
const ICON = 24;
/** The dark edge sets the outline off from a yellow piece. */
const OUTLINE = [
  { colour: "#1f293399", width: 1.6 },
  { colour: "#ffb300", width: 1.1 },
];
/** With more cells, each is only a dot of its colour. Drawing them all would block the page. */
const MOST_DRAWN = 5000;

/** @param {string} text @returns {Picture} */
const oneCell = (text, isMarked = false) => ({ rows: [[text]], marked: [[isMarked]] });

/** @param {Picture[]} pictures */
function textsIn(pictures) {
  /** @type {Set<string>} */
  const texts = new Set();
  for (const row of pictures.flatMap((picture) => picture.rows)) {
    for (const text of row) texts.add(text);
  }
  return texts;
}

export class Board {
  #file;
  #pictures;
  #cellCount;
  #canvas = element("canvas", { role: "img" });
  #cell;

  /** @param {ProblemFile} file @param {Picture[]} pictures All that it will draw. */
  constructor(file, pictures) {
    this.#file = file;
    this.#pictures = pictures;
    const rows = pictures.reduce((most, it) => Math.max(most, it.rows.length), 1);
    const columns = pictures.reduce((most, it) => Math.max(most, it.rows[0]?.length ?? 0), 1);
    const fit = Math.min(LARGEST_CELL, ROOM.width / columns, ROOM.height / rows);
    // Whole pixels of the screen leave no seams between the cells.
    const pixels = Math.max(2, Math.floor(fit * Math.max(2, Math.ceil(devicePixelRatio))));
    this.#cellCount = rows * columns;
    this.#cell = this.#cellCount > MOST_DRAWN ? 1 : pixels;
    this.#canvas.classList.toggle("dots", this.#cell === 1);
    this.#canvas.width = columns * this.#cell;
    this.#canvas.height = rows * this.#cell;
    this.#canvas.style.width = `${Math.round(columns * fit)}px`;
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#canvas.ariaLabel = picture.rows
      .slice(0, 30)
      .map((row) => row.slice(0, 30).join(" "))
      .join("\n");
    if (this.#cell === 1) this.#paintDots(picture);
    else this.#paint(this.#canvas, picture, this.#cell);
    return this.#canvas;
  }

  /** It has the cells that these pictures show. */
  legend() {
    const pictures = this.#pictures.filter((_, index) => index * this.#cellCount < 200_000);
    const texts = [...textsIn(pictures)].sort();
    const meanings = Object.entries(this.#file.legend).map(([cells, meaning]) => ({
      text: texts.find((text) => cells.includes(text[0] ?? " ")),
      // The sentences under a replay name some cells by their characters.
      meaning: translated(this.#file, meaning) + (/^[^.]$/.test(cells) ? ` (${cells})` : ""),
    }));
    meanings.push({
      text: texts.find((text) => this.#lookOf(text).ground === "wall"),
      meaning: words.wall,
    });
    /** @param {Picture} picture @param {string} meaning */
    const entry = (picture, meaning) => {
      const icon = element("canvas", { width: 2 * ICON, height: 2 * ICON });
      this.#paint(icon, picture, 2 * ICON);
      return element("span", {}, icon, meaning);
    };
    const hasMarks = pictures.some(({ marked }) => marked.some((row) => row.includes(true)));
    return box(
      "legend",
      ...meanings.map(({ text, meaning }) => text !== undefined && entry(oneCell(text), meaning)),
      hasMarks && entry(oneCell(" ", true), words.marked),
    );
  }

  /** @param {Picture} picture */
  #paintDots({ rows, marked }) {
    const [context, dot] = [
      this.#canvas.getContext("2d"),
      element("canvas", { width: 1, height: 1 }),
    ];
    const pixel = dot.getContext("2d", { willReadFrequently: true });
    if (!context || !pixel) return;
    /** @param {string} text @param {boolean} isMarked */
    const colourOf = (text, isMarked) => {
      this.#paint(dot, oneCell(text), 1);
      pixel.fillStyle = "#ffb30099";
      if (isMarked) pixel.fillRect(0, 0, SIDE, SIDE);
      return new Uint32Array(pixel.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
    };
    const texts = [...textsIn([{ rows, marked }])];
    const colours = new Map(
      texts.map((text) => [text, [colourOf(text, false), colourOf(text, true)]]),
    );
    const image = context.createImageData(this.#canvas.width, this.#canvas.height);
    const pixels = new Uint32Array(image.data.buffer);
    for (const [row, cells] of rows.entries()) {
      const colour = (/** @type {string} */ text, /** @type {number} */ column) =>
        colours.get(text)?.[marked[row]?.[column] ? 1 : 0] ?? 0;
      pixels.set(cells.map(colour), row * image.width);
    }
    context.putImageData(image, 0, 0);
  }

  /** @param {string} text */
  #lookOf(text) {
    const first = text[0] ?? " ";
    const names = Object.entries(this.#file.looks)
      .filter(([, cells]) => cells.includes(first))
      .map(([name]) => name);
    if (names.length === 0)
      names.push({ " ": "nothing", "#": "wall", ".": "floor" }[first] ?? "tile");
    const namedColour = COLOURS[names.find((name) => name in COLOURS) ?? ""];
    // A label lies on top of the thing that it names.
    names.sort((a, b) => Number(a === "label") - Number(b === "label"));
    return {
      namedColour,
      colour: namedColour ?? colourOfText(text),
      ground: names.find((name) => name in GROUNDS) ?? "floor",
      things: names.filter((name) => !(name in COLOURS || name in GROUNDS)),
    };
  }

  /** @param {HTMLCanvasElement} canvas @param {Picture} picture @param {number} cell */
  #paint(canvas, { rows, marked }, cell) {
    const context = canvas.getContext("2d");
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    const looks = new Map(
      [...textsIn([{ rows, marked }])].map((text) => [text, this.#lookOf(text)]),
    );
    const pen = new Pen(context, cell);
    /** @param {number} row @param {number} column */
    const goTo = (row, column) =>
      context.setTransform(cell / SIDE, 0, 0, cell / SIDE, column * cell, row * cell);
    /** @param {(text: string, row: number, column: number) => void} draw */
    const eachCell = (draw) =>
      rows.forEach((texts, row) => {
        texts.forEach((text, column) => {
          draw(text, row, column);
        });
      });
    eachCell((text, row, column) => {
      goTo(row, column);
      const { ground = "floor", things = [], colour = "", namedColour } = looks.get(text) ?? {};
      /** @type {import("./looks.js").Cell} */
      const place = {
        text,
        colour,
        namedColour,
        ground,
        row,
        column,
        joins: (down, right) => rows[row + down]?.[column + right] === text,
      };
      GROUNDS[ground]?.(pen, place);
      for (const name of things) {
        const draw = THINGS[name];
        if (!draw) throw new Error(`there is no look called ${name}`);
        draw(pen, place);
      }
    });
    // The outline of what the move changed.
    for (const { colour, width } of OUTLINE) {
      eachCell((_, row, column) => {
        if (!marked[row]?.[column]) return;
        goTo(row, column);
        if (!marked[row - 1]?.[column]) pen.box(colour, 0, 0, SIDE, width);
        if (!marked[row + 1]?.[column]) pen.box(colour, 0, SIDE - width, SIDE, width);
        if (!marked[row]?.[column - 1]) pen.box(colour, 0, 0, width, SIDE);
        if (!marked[row]?.[column + 1]) pen.box(colour, SIDE - width, 0, width, SIDE);
      });
    }
  }
}
