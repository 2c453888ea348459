// A small graph, with its vertices on a circle.

import { box, element } from "./dom.js";
import { words } from "./words.js";

/** @import { Graph, Link, Step } from "./types.js" */
/** @typedef {{ x: number, y: number }} Point */

const VERTEX = 16;
/** Around the circle. At the sides, each letter of the longest note adds to it. */
const MARGIN = 42;
const LETTER = 6.5;

/** @param {string} name @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, `${value}`);
  made.append(...children);
  return made;
}

/** @param {Point} from @param {number} angle @param {number} length @returns {Point} */
const moved = ({ x, y }, angle, length) => ({
  x: x + length * Math.cos(angle),
  y: y + length * Math.sin(angle),
});
/** @param {Point} from @param {Point} to */
const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
/** @param {...Point} list */
const points = (...list) => list.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/**
 * The two control points of a link's curve. Links between the same vertices bend more and more.
 * @param {Point} from @param {Point} to @param {number} bend @returns {[Point, Point]}
 */
function controls(from, to, bend) {
  if (from.x === to.x && from.y === to.y) {
    const inwards = heading(from, { x: 0, y: 0 });
    return [moved(from, inwards - 0.55, 52 + bend), moved(from, inwards + 0.55, 52 + bend)];
  }
  const [angle, third] = [heading(from, to), Math.hypot(to.x - from.x, to.y - from.y) / 3];
  const aside = (/** @type {number} */ length) =>
    moved(moved(from, angle, length), angle - Math.PI / 2, bend);
  return [aside(third), aside(2 * third)];
}

/** @param {Link} link @param {Point} from @param {Point} to @param {number} bend @param {boolean} isDirected */
function drawLink({ label, emphasis }, from, to, bend, isDirected) {
  const [first, second] = controls(from, to, bend);
  const back = heading(to, second);
  const [start, end] = [moved(from, heading(from, first), VERTEX), moved(to, back, VERTEX)];
  const tip = points(end, moved(end, back - 0.4, 11), moved(end, back + 0.4, 11));
  // Off the middle, where two links across the circle would cross.
  const at = (/** @type {"x" | "y"} */ axis) =>
    0.343 * start[axis] + 0.441 * first[axis] + 0.189 * second[axis] + 0.027 * end[axis];
  return shape(
    "g",
    { class: `link ${emphasis}` },
    shape("path", { d: `M ${points(start)} C ${points(first, second, end)}` }),
    isDirected ? shape("polygon", { points: tip }) : "",
    shape("text", { x: at("x"), y: at("y") }, label),
  );
}

/** @param {Graph} graph */
export function drawGraph({ vertices, links, is_directed }) {
  const radius = Math.max(95, 11 * vertices.length);
  const angle = (/** @type {number} */ index) => Math.PI * (1 + (2 * index) / vertices.length);
  const place = (/** @type {number} */ index) => moved({ x: 0, y: 0 }, angle(index), radius);
  /** @type {Map<string, number>} */
  const earlier = new Map();
  const curves = links.map((link) => {
    const ends = is_directed ? [link.from, link.to] : [link.from, link.to].sort((a, b) => a - b);
    const count = earlier.get(`${ends}`) ?? 0;
    earlier.set(`${ends}`, count + 1);
    const [from = 0, to = 0] = ends;
    const isCut = ends.some((end) => vertices[end]?.emphasis === "Removed");
    const shown = { ...link, emphasis: isCut ? "Removed" : link.emphasis };
    return drawLink(
      shown,
      place(from),
      place(to),
      (is_directed ? 14 : 0) + 22 * count,
      is_directed,
    );
  });
  const discs = vertices.map(({ name, note, emphasis }, index) => {
    const { x, y } = place(index);
    const side = Math.abs(x) < radius / 3 ? "" : x < 0 ? "left" : "right";
    const beside = moved({ x, y }, angle(index), VERTEX + (side ? 6 : 13));
    return shape(
      "g",
      { class: `vertex ${emphasis}` },
      shape("circle", { cx: x, cy: y, r: VERTEX }),
      shape("text", { x, y }, name),
      shape("text", { ...beside, class: `note ${side}` }, note),
    );
  });
  const height = 2 * (radius + MARGIN);
  const width =
    height +
    2 * LETTER * Math.max(...vertices.map(({ note }) => note.replace(/\P{ASCII}/gu, "mm").length));
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return shape(
    "svg",
    { class: "graph", viewBox, width, role: "img", "aria-label": words.replay },
    ...curves,
    ...discs,
  );
}

/** What the colours in these steps mean. @param {Step[]} steps */
export function graphLegend(steps) {
  const graphs = steps.flatMap(({ drawing }) =>
    drawing && "Graph" in drawing ? [drawing.Graph] : [],
  );
  const shown = new Set(
    graphs.flatMap((graph) => graph.vertices.map((vertex) => `${vertex.emphasis}`)),
  );
  const entries = Object.entries(words.emphases).filter(([emphasis]) => shown.has(emphasis));
  /** @param {string} emphasis */
  const icon = (emphasis) =>
    shape(
      "svg",
      { class: "graph", viewBox: "-12 -12 24 24", "aria-hidden": "true" },
      shape("g", { class: emphasis }, shape("circle", { r: 9 })),
    );
  return box(
    "legend",
    ...entries.map(([emphasis, text]) => element("span", {}, icon(emphasis), text)),
  );
}
