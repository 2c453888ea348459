// Search by substrings, which needs no spaces between words and so serves Chinese too.

import { box, button, complaint, element, fill, keepKeys } from "./dom.js";
import { fetchPacked, messageOf } from "./fetching.js";
import { words } from "./words.js";

/** @typedef {{ address: string, page: string, heading: string, text: string }} Section */

const MOST_RESULTS = 30;
const CONTEXT = 60;

/** `双向BFS` and `hdu-1429` are two terms each, and `＊` is `*`. @param {string} query */
const termsOf = (query) =>
  query
    .normalize("NFKC")
    .toLowerCase()
    .match(/\p{sc=Han}+|[^\p{sc=Han}\s-]+/gu) ?? [];

/** The sections that have every term: titles first, then headings. @param {Section[]} sections @param {string[]} terms */
function find(sections, terms) {
  const scored = sections.flatMap((section) => {
    const { page, heading, text } = section;
    /** @param {string} place */
    const hits = (place) => terms.filter((term) => place.toLowerCase().includes(term)).length;
    const own = `${heading || page} ${text}`;
    if (hits(`${page} ${own}`) < terms.length || hits(own) === 0) return [];
    const title = heading ? hits(heading) : 2 * hits(`${page} ${page.replaceAll(" ", "")}`);
    return [{ section, score: title + hits(page) }];
  });
  return scored.sort((a, b) => b.score - a.score).map(({ section }) => section);
}

/** @param {Section} section @param {string[]} terms @param {URL} book */
function result({ address, page, heading, text }, terms, book) {
  const term = terms.find((term) => text.toLowerCase().includes(term)) ?? "";
  const start = text.toLowerCase().indexOf(term);
  const end = start + term.length;
  const teaser = box(
    "teaser",
    (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start),
    term !== "" && element("mark", {}, text.slice(start, end)),
    text.slice(end, end + CONTEXT) + (end + CONTEXT < text.length ? "…" : ""),
  );
  const title = heading ? `${page} » ${heading}` : page;
  return element("li", {}, element("a", { href: new URL(address, book).href }, title), teaser);
}

/** @param {URL} book */
export function mountSearch(book) {
  /** @type {Promise<Section[]> | null} */
  let index = null;
  const field = element("input", {
    type: "search",
    placeholder: words.search,
    ariaLabel: words.search,
  });
  const results = element("ul");
  const dialog = element("dialog", { className: "search" }, field, results);
  keepKeys(dialog);
  dialog.onclick = (event) => {
    if (event.target === dialog || event.target instanceof HTMLAnchorElement) dialog.close();
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) results.querySelector("a")?.click();
  };
  field.oninput = async () => {
    try {
      if (!index) fill(results, words.loading);
      index ??= fetchPacked(`${book}search.json`).then((response) => response.json());
      const sections = await index;
      const terms = termsOf(field.value);
      const found = find(sections, terms).slice(0, MOST_RESULTS);
      fill(results, ...found.map((section) => result(section, terms, book)));
      if (terms.length > 0 && found.length === 0) results.append(words.nothingFound);
    } catch (error) {
      index = null;
      fill(results, complaint(words.notLoaded(messageOf(error))));
    }
  };
  document.body.append(dialog);
  const open = () => dialog.showModal();
  document.querySelector(".left-buttons")?.append(button(words.search, open, "open-search"));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/") return;
    event.preventDefault();
    open();
  });
}
