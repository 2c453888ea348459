// The mazes that the viewer starts with. `viewer/src/maze.rs` has the rules.

/** @type {Record<string, string[]>} */
export const MAZES = {
  open: [
    "...........",
    "...........",
    ".....#.....",
    "..S..#..G..",
    ".....#.....",
    "...........",
    "...........",
  ],
  muddy: [
    "...........",
    "...........",
    "....~~~....",
    ".S..~~~..G.",
    "....~~~....",
    "....~~~....",
    "...........",
  ],
  locked: [
    "...#...#...",
    ".k.#...#...",
    "...#...#.G.",
    ".....S.D...",
    "...#...#...",
    "...#...#...",
    "...#...#...",
  ],
  winding: [
    "###########",
    "#.....#...#",
    "#.##..#.#.#",
    "#S.#.~..#G#",
    "#..#.####.#",
    "#.....~...#",
    "###########",
  ],
};

/** The class of each kind of cell, which is also its name in `words.js`. */
export const KINDS = /** @type {const} */ ({
  "#": "wall",
  ".": "floor",
  "~": "mud",
  S: "start",
  G: "goal",
  k: "key",
  D: "door",
});

/** @typedef {keyof typeof KINDS} MazeSymbol */

export class Maze {
  /** @param {string} name */
  constructor(name) {
    this.cells = (MAZES[name] ?? []).map((row) => /** @type {MazeSymbol[]} */ ([...row]));
  }

  get text() {
    return this.cells.map((row) => row.join("")).join("\n");
  }

  /** There is always one start and one goal. @param {number} row @param {number} column @param {MazeSymbol} symbol */
  paint(row, column, symbol) {
    const cells = this.cells[row] ?? [];
    const isUnique = (/** @type {MazeSymbol | undefined} */ it) => it === "S" || it === "G";
    if (isUnique(cells[column])) return;
    for (const others of isUnique(symbol) ? this.cells : []) {
      if (others.includes(symbol)) others[others.indexOf(symbol)] = ".";
    }
    cells[column] = symbol;
  }
}
