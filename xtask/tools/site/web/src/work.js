// Drafts and solved marks. The browser's storage and the saved file have the same form.

import { words } from "./words.js";

/** @typedef {{ draft: string, language: import("./types.js").Language, solved: boolean }} Entry */
/** @typedef {Map<string, Entry>} Work By the problem's id. */

const FORMAT = 1;
const KEY = `gridkit-work-${FORMAT}`;
const CHANGE = "gridkit-work";

/** @param {Work} work */
export function workAsText(work) {
  return JSON.stringify({ format: FORMAT, problems: Object.fromEntries(work) }, null, 1);
}

/** Throws an error that says what is wrong. @param {string} text @returns {Work} */
export function parseWork(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error(words.notWork);
  }
  if (saved?.format > FORMAT) throw new Error(words.newerFormat(saved.format));
  if (saved?.format !== FORMAT || !(saved.problems instanceof Object)) {
    throw new Error(words.notWork);
  }
  /** @type {Work} */
  const work = new Map();
  for (const [id, entry] of Object.entries(saved.problems)) {
    const { draft, language, solved } = entry ?? {};
    if (
      typeof draft !== "string" ||
      typeof solved !== "boolean" ||
      !["C", "Cpp"].includes(language)
    ) {
      throw new Error(words.damagedEntry(id));
    }
    work.set(id, { draft, language, solved });
  }
  return work;
}

/** @returns {Work} */
function stored() {
  const text = localStorage.getItem(KEY);
  return text === null ? new Map() : parseWork(text);
}

/** Empty, if the browser allows no storage. @returns {Work} */
export function readWork() {
  try {
    return stored();
  } catch {
    return new Map();
  }
}

/**
 * Other tabs write too, so a change starts from what is stored now. It throws if that cannot be
 * read or there is no room, and then nothing is overwritten.
 * @param {(work: Work) => void} change
 */
export function changeWork(change) {
  let work;
  try {
    work = stored();
  } catch {
    throw new Error(words.storageUnreadable);
  }
  change(work);
  localStorage.setItem(KEY, workAsText(work));
  dispatchEvent(new Event(CHANGE));
}

/** @param {Work} work @param {string} id @param {Partial<Entry>} fields */
export const setFields = (work, id, fields) =>
  work.set(id, { draft: "", language: "Cpp", solved: false, ...work.get(id), ...fields });

/** Makes room for a backup. The text is kept under another key, as it may still hold a draft. */
export function setDamagedWorkAside() {
  try {
    stored();
  } catch {
    localStorage.setItem(`${KEY}-damaged-${Date.now()}`, localStorage.getItem(KEY) ?? "");
    localStorage.removeItem(KEY);
  }
}

/** In this tab or another. @param {() => void} listener */
export function onWorkChange(listener) {
  addEventListener(CHANGE, listener);
  addEventListener("storage", (event) => event.key === KEY && listener());
}
