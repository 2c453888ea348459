// An input or an output, under a heading.

import { box, element } from "./dom.js";
import { words } from "./words.js";

/** @import { Listing, Outputs } from "./types.js" */

/** @param {string} text @returns {Listing} */
export const whole = (text) => ({ lines_before: 0, text, lines_after: 0, marked: null });

/** @param {string} heading @param {Listing} part @param {string} className */
export function listing(heading, { lines_before, text, lines_after, marked }, className) {
  const lines = text.split(/(?<=\n)/).filter((line) => line !== "");
  const pre = element("pre", { tabIndex: 0 }, text || words.nothing);
  if (marked !== null) {
    const mark = element("mark", {}, lines[marked] ?? words.endOfOutput);
    pre.replaceChildren(lines.slice(0, marked).join(""), mark, lines.slice(marked + 1).join(""));
    // It has no size until it is in the page.
    requestAnimationFrame(() => {
      pre.scrollTop = mark.offsetTop - pre.clientHeight / 2;
    });
  }
  /** @param {number} count */
  const hidden = (count) => count > 0 && box("aside", words.moreLines(count));
  return box(
    `listing ${className}`,
    element("strong", {}, heading),
    hidden(lines_before),
    pre,
    hidden(lines_after),
  );
}

/** @param {Outputs} outputs */
export const listings = ({ expected, got }) => [
  got !== null && listing(words.got, got, "got"),
  expected !== null && listing(words.expected, expected, "expected"),
];
