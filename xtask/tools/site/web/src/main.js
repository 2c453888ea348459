// What every page of the book runs.

import { mountBackup } from "./backup.js";
import { complaint, element, fill, keepKeys } from "./dom.js";
import { fetchPacked, messageOf } from "./fetching.js";
import { keepPlace, rememberPlace } from "./place.js";
import { mountSearch } from "./search.js";
import { language, words } from "./words.js";
import { onWorkChange, readWork } from "./work.js";

const book = new URL(`../../${language}/`, import.meta.url);

function languageSwitch() {
  const other = language === "en" ? "zh" : "en";
  const page = location.pathname.slice(book.pathname.length);
  const link = element("a", { className: "language", lang: other }, words.otherLanguage);
  link.href = new URL(`../${other}/${page}`, book).href;
  // A heading's id differs between the languages, but an input's link does not.
  link.onclick = () => {
    link.hash = location.hash.includes("=") ? location.hash : "";
    rememberPlace(link.pathname);
  };
  return link;
}

function markSolved() {
  const work = readWork();
  for (const link of document.querySelectorAll(".sidebar a, .course a")) {
    const id = link.getAttribute("href")?.match(/problems\/([^/]+)\.html$/)?.[1];
    link.classList.toggle("solved", Boolean(id && work.get(id)?.solved));
  }
  for (const stage of document.querySelectorAll(".course")) {
    const max = stage.querySelectorAll('a[href*="problems/"]').length;
    const value = stage.querySelectorAll(".solved").length;
    stage.querySelector(".progress")?.remove();
    const bar = element("progress", { max, value, ariaHidden: "true" });
    const progress = element("div", { className: "progress" }, words.progress(value, max), bar);
    stage.querySelector("h2")?.after(progress);
  }
}

/** @param {HTMLElement} tool */
const failIn = (tool) => (/** @type {unknown} */ error) =>
  fill(tool, complaint(words.notLoaded(messageOf(error))));

/** @param {HTMLElement} tryTool @param {string} id */
async function mountTools(tryTool, id) {
  const testTool = document.getElementById("test-tool");
  const tools = testTool ? [tryTool, testTool] : [tryTool];
  for (const tool of tools) {
    keepKeys(tool);
    fill(tool, words.loading);
  }
  /** @type {Promise<import("./types.js").ProblemFile>} */
  const file = fetchPacked(`problems/${id}/problem.json`).then((response) => response.json());
  Promise.all([import("./try-input.js"), file])
    .then(([{ TryInput }, file]) => new TryInput(tryTool, id, file))
    .catch(failIn(tryTool));
  if (!testTool) return;
  // The editor is large, so it waits until it is in sight.
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    sight.disconnect();
    Promise.all([import("./test-program.js"), file])
      .then(([{ TestProgram }, file]) => new TestProgram(testTool, id, file))
      .catch(failIn(testTool));
  });
  sight.observe(testTool);
}

document.querySelector(".right-buttons")?.append(languageSwitch());
document.getElementById("mdbook-sidebar-toggle")?.setAttribute("role", "button");
mountSearch(book);
markSolved();
onWorkChange(markSolved);
const work = document.getElementById("work");
if (work) mountBackup(work);
const tryTool = document.getElementById("try-tool");
if (tryTool?.dataset.problem) mountTools(tryTool, tryTool.dataset.problem);
const viewer = document.getElementById("watch-tool");
if (viewer) {
  keepKeys(viewer);
  fill(viewer, words.loading);
  import("./watch/viewer.js").then(({ mountViewer }) => mountViewer(viewer)).catch(failIn(viewer));
}
// These scroll sideways on a narrow screen, also by keyboard.
for (const wide of document.querySelectorAll("main :is(pre > code, .table-wrapper)"))
  wide.setAttribute("tabindex", "0");
// It comes last, as it fails in a browser that allows no storage.
keepPlace();
