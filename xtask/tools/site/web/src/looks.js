// How each look of `tools/common/src/catalogue/look.rs` is drawn, in a cell of 20 by 20. The colours suit a
// light page and a dark one, so a change of theme needs no new drawing.

/** @typedef {{ text: string, colour: string, namedColour?: string, ground: string, row: number, column: number, joins: (down: number, right: number) => boolean }} Cell */
/** @typedef {Record<string, (pen: import("./pen.js").Pen, cell: Cell) => void>} Drawings */

const [INK, PAPER, FLOOR, GRID] = ["#1f2933", "#ffffff", "#efe9dc", "#ddd4c0"];
const [SHADE, SHINE, GOLD, WOOD, STEEL] = [
  "#00000038",
  "#ffffff80",
  "#f2c230",
  "#c98b45",
  "#8795a1",
];
const [RED, GREEN, BLUE, SKIN] = ["#e5484d", "#3fb35f", "#3d82e6", "#f3c299"];

/** @type {Record<string, string>} */
export const COLOURS = {
  red: RED,
  orange: "#f58a2e",
  yellow: "#f7d638",
  green: GREEN,
  cyan: "#3ccbdb",
  blue: BLUE,
  magenta: "#d65bd0",
  white: PAPER,
  black: "#39424d",
};
const PALETTE = [
  "#b8c2cc",
  "#f0777b",
  "#6aa8f7",
  "#62c97e",
  "#f7d638",
  "#bb93f2",
  "#f7a355",
  "#55d3d6",
  "#f09ad0",
  "#b5cc52",
  "#c9a27e",
];

/** A key and its door, `a` and `A`, get the same. @param {string} text */
export function colourOfText(text) {
  const number = /^\d+$/.test(text) ? Number(text) : text.toLowerCase().charCodeAt(0) - 96;
  return PALETTE[Math.abs(number) % PALETTE.length] ?? STEEL;
}

/** @param {string} colour */
const inkOn = (colour) => (colour === COLOURS.black ? PAPER : INK);

/** @type {Drawings} */
export const GROUNDS = {
  nothing() {},
  floor(pen) {
    pen.box(GRID, 0, 0, 20, 20);
    pen.box(FLOOR, 0.4, 0.4, 19.2, 19.2);
  },
  wall(pen) {
    pen.box("#6b7785", 0, 0, 20, 20);
    pen.line("#505b68", 0.8, "M.4 .4H19.6M.4 10H19.6M6 .4V10M14 10V19.6");
  },
  water(pen) {
    pen.box("#8ec9f0", 0, 0, 20, 20);
    pen.line(SHINE, 0.8, "M4 11q3-3 6 0t6 0");
  },
  land(pen) {
    pen.box("#9cc77e", 0, 0, 20, 20);
    pen.box("#aed590", 0.4, 0.4, 19.2, 19.2);
  },
  chessboard: (pen, { row, column }) =>
    pen.box((row + column) % 2 ? "#c09a6b" : "#f0dcb8", 0, 0, 20, 20),
  fragile(pen) {
    pen.box("#e8b27d", 0, 0, 20, 20);
    pen.box("#f9d3a5", 0.4, 0.4, 19.2, 19.2);
    pen.line("#b9793c", 0.7, "M3 4l6 5-2 4 6 4M9 9l5-1 3-4");
  },
  paint: (pen, { colour }) => pen.box(colour, 0, 0, 20, 20),
};

/** @type {Drawings} */
export const THINGS = {
  target(pen) {
    pen.box("#3fb35f55", 1, 1, 18, 18, 2);
    pen.line(
      "#238a43",
      1.3,
      "M1.6 1.6h16.8v16.8h-16.8zM10 4.5a5.5 5.5 0 1 0 .01 0M10 9a1 1 0 1 0 .01 0",
    );
  },
  hole(pen) {
    pen.disc(STEEL, 10, 10, 8.5);
    pen.disc(INK, 10, 10.5, 7.3);
  },
  exit(pen) {
    pen.box("#3fb35f55", 1, 1, 18, 18, 2);
    pen.shape("#238a43", "M6.5 3l10 4-10 4z");
    pen.line(INK, 1.2, "M6.5 3v14");
  },
  label: (pen, { text, ground }) => pen.text(ground === "nothing" ? "#7b8794" : INK, text, 9),
  cursor: (pen) => pen.shape(BLUE, "M10 2l7 9h-4v6h-6v-6h-4z"),
  tile(pen, { text }) {
    pen.box("#7f9cc0", 1.5, 2, 17, 17, 3);
    pen.box("#d6e5f8", 1.5, 1, 17, 16.5, 3);
    pen.text(INK, text, 11, 10, 9.3);
  },
  gem(pen, { text, colour }) {
    pen.box(SHADE, 0.8, 0.8, 18.4, 18.4, 3.5);
    pen.box(colour, 1.3, 1.2, 17.4, 17, 3);
    if (/\w/.test(text)) pen.text(`${inkOn(colour)}b0`, text, 8);
  },
  card(pen, { text, colour }) {
    pen.box(STEEL, 2.5, 1, 15, 18, 2);
    pen.box(PAPER, 3, 1.5, 14, 17, 1.6);
    pen.disc(colour, 10, 10, 5.6);
    pen.text(INK, text, 8);
  },
  book(pen, { text, colour }) {
    const top = Math.max(0.5, 4.5 - 0.3 * Number(text));
    pen.box(colour, 5, top, 10, 18.5 - top, 1);
    pen.line(SHADE, 0.8, `M5.5 ${top + 2}H14.5M5.5 16.5H14.5`);
    pen.text(INK, text, 7, 10, (top + 18.5) / 2);
    pen.box(WOOD, 0, 18.5, 20, 1.5);
  },
  /** Neighbours with the same text make one piece. */
  block(pen, { colour, joins }) {
    const [up, right, down, left] = [joins(-1, 0), joins(0, 1), joins(1, 0), joins(0, -1)];
    const corners = [up || left, up || right, down || right, down || left].map((it) =>
      it ? 0 : 3,
    );
    const [x, y] = [left ? 0 : 1.2, up ? 0 : 1.2];
    const [width, height] = [(right ? 20 : 18.8) - x, (down ? 20 : 18.8) - y];
    pen.box(colour, x, y, width, height, corners);
    if (!down) pen.box(SHADE, x, 16.8, width, 2, [0, 0, right ? 0 : 3, left ? 0 : 3]);
  },
  cube(pen, { text, colour }) {
    pen.shape(INK, "M2 2h13l3.5 3.5v13h-13l-3.5-3.5z");
    pen.box(colour, 3, 3, 11, 11, 1);
    pen.text(INK, text, 8, 8.5, 8.5);
  },
  crate(pen) {
    pen.box(WOOD, 3, 3, 14, 14, 1);
    pen.line("#7d5222", 1.2, "M3.5 3.5h13v13h-13zl13 13m0-13l-13 13");
  },
  ball(pen, { colour }) {
    pen.disc(SHADE, 10.4, 10.8, 6.6);
    pen.disc(colour, 10, 10, 6.5);
    pen.disc(SHINE, 7.8, 7.6, 1.8);
  },
  pile(pen, { text }) {
    const layers = Math.min(3, Number(text));
    for (let layer = 0; layer < layers; layer++) {
      pen.box("#7d5222", 4.5 - 1.5 * layer, 4.5 - 1.5 * layer, 14, 14, 1.5);
      pen.box("#e0aa66", 5.2 - 1.5 * layer, 5.2 - 1.5 * layer, 12.6, 12.6, 1);
    }
    pen.text(INK, text, 9, 13 - 1.5 * layers, 13 - 1.5 * layers);
  },
  rock(pen, { text }) {
    pen.shape("#a3aeb8", "M2 9l4-6 8-1 4 6v7l-4 3H5l-3-3z");
    pen.text(INK, text, 8);
  },
  key(pen, { text, colour }) {
    const key = "M6 3.5a3 3 0 1 0 .01 0M9 6.5h8v3M14 6.5v2.5";
    pen.line(INK, 3, key);
    pen.line(colour, 1.8, key);
    pen.text(INK, text, 7, 10, 15);
  },
  door(pen, { text, colour }) {
    pen.box(INK, 2, 1, 16, 18.5, [8, 8, 0, 0]);
    pen.box(colour, 3, 2, 14, 17, [7, 7, 0, 0]);
    pen.text(INK, text, 8, 10, 8.5);
    pen.disc(INK, 14, 14, 1.1);
  },
  bomb(pen, { text }) {
    pen.line(WOOD, 1.2, "M12 6q1-3 4-3");
    pen.disc(RED, 16.5, 3, 1.5);
    pen.disc(INK, 9.5, 11.5, 6.5);
    pen.text(PAPER, text, 8, 9.5, 11.5);
  },
  treasure(pen) {
    pen.box("#8a5426", 2.5, 4, 15, 12.5, [5, 5, 1, 1]);
    pen.line(GOLD, 1.3, "M3 9.5h14M6 5v11M14 5v11");
    pen.box(GOLD, 8.5, 8, 3, 4, 1);
  },
  switch(pen) {
    pen.disc(RED, 10, 10, 7.5);
    pen.line(PAPER, 1.5, "M10 5v5M7 7a4.3 4.3 0 1 0 6 0");
  },
  battery(pen) {
    pen.box(INK, 8, 2, 4, 3, 1);
    pen.box(GREEN, 5, 4, 10, 14, 1.5);
    pen.shape(PAPER, "M11 6l-4 6h2.5l-.5 4 4-6h-2.5z");
  },
  lamp(pen, { text, colour }) {
    pen.disc(STEEL, 10, 10, 8.5);
    pen.disc(colour, 10, 10, 7.5);
    pen.text(inkOn(colour), text, 9);
  },
  dirt(pen) {
    pen.shape("#8a6238", "M5 9q0-4 4-3 4-3 5 1 4 2 0 5-1 4-5 2-5 1-4-5z");
    pen.disc("#8a6238", 16, 15.5, 1.2);
    pen.disc("#8a6238", 4, 4.5, 1);
  },
  bean(pen, { text }) {
    pen.disc(GOLD, 10, 10, 6);
    pen.text(INK, text, 8);
  },
  cloud(pen) {
    pen.line(BLUE, 1.1, "M6 14l-1 4M10.5 14l-1 4M15 14l-1 4");
    pen.shape(PAPER, "M5 13a3.5 3.5 0 0 1 0-7 5 5 0 0 1 9.5-.5 3.7 3.7 0 0 1 .5 7.5z");
  },
  star: (pen) =>
    pen.shape(RED, "M10 2l2.4 5.4 5.6.6-4.2 3.9 1.2 5.6-5-2.9-5 2.9 1.2-5.6L2 8l5.6-.6z"),
  person(pen, { namedColour = BLUE }) {
    pen.box(namedColour, 4.5, 10, 11, 8, [5, 5, 1.5, 1.5]);
    pen.disc("#5b3a1e", 10, 5.6, 4);
    pen.disc(SKIN, 10, 6.7, 3.5);
    pen.line(INK, 1, "M8.7 6.6v.1M11.3 6.6v.1");
  },
  dog(pen) {
    pen.disc("#dba564", 10, 10.5, 6.5);
    pen.box("#7d5222", 1.5, 4, 4.5, 9, 2.2);
    pen.box("#7d5222", 14, 4, 4.5, 9, 2.2);
    pen.disc(PAPER, 10, 13.3, 3);
    pen.line(INK, 1.7, "M8 9v.1M12 9v.1M9.6 12.3h.8");
  },
  knight(pen) {
    pen.shape(INK, "M4.5 18v-2h1.5q0-3.5 3.5-6.5l-4 2-2-2 4-5 .5-2.5 2 1.7q6 1.3 5 12.3h1v2z");
    pen.disc(PAPER, 8.3, 6.3, 0.7);
  },
  robot(pen) {
    pen.line(INK, 1, "M10 6V3");
    pen.disc(RED, 10, 2.7, 1.4);
    pen.box(BLUE, 3, 5.5, 14, 12, 3);
    pen.line(PAPER, 3, "M7 10v.1M13 10v.1");
    pen.line(PAPER, 1, "M7.5 14.5h5");
  },
  /** Its text is where it points: one of `^>v<`. */
  arrow(pen, { text }) {
    /** @type {Record<string, string>} */
    const tips = {
      "^": "M10 4l5 10-5-2-5 2z",
      ">": "M16 10L6 15l2-5-2-5z",
      v: "M10 16L5 6l5 2 5-2z",
      "<": "M4 10l10-5-2 5 2 5z",
    };
    pen.disc(BLUE, 10, 10, 8.5);
    pen.shape(PAPER, tips[text] ?? "");
  },
  "snake-body"(pen) {
    pen.disc(GREEN, 10, 10, 9.6);
    pen.disc("#9be0a9", 10, 10, 3.5);
  },
  "snake-head"(pen) {
    pen.disc("#238a43", 10, 10, 9.8);
    pen.line(PAPER, 4.4, "M6.5 8v.1M13.5 8v.1");
    pen.line(INK, 2, "M6.5 8.3v.1M13.5 8.3v.1");
    pen.line(RED, 1.2, "M10 13v3l-1.3 1.3M10 16l1.3 1.3");
  },
};
