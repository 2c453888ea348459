// "Test my program".

import { mountBackup } from "./backup.js";
import { box, button, choice, complaint, element, fileButton, fill, takeDrops } from "./dom.js";
import { fetchPacked, messageOf } from "./fetching.js";
import { Engine } from "./jobs.js";
import { report } from "./report.js";
import { words } from "./words.js";
import { changeWork, onWorkChange, readWork, setFields } from "./work.js";

/** @import { Diagnostic, Language, News, ProblemFile } from "./types.js" */

/** As in the terminal. */
const MOST_MB = 1;

const script = await (await fetchPacked("vendor/editor.js")).arrayBuffer();
/** @type {typeof import("../vendor/editor.js")} */
const { Editor } = await import(
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
);

export class TestProgram {
  #id;
  #file;
  #engine;
  #editor;
  #language = choice(words.language, { Cpp: "C++", C: "C" });
  #start = button(words.test, () => this.#test(), "primary");
  #stop = button(words.stop, () => this.#engine.stop());
  #bar = element("progress", { hidden: true, ariaLabel: words.test });
  #status = element("span", { className: "status" });
  #storage = element("div");
  #diagnostics = element("ul", { className: "diagnostics" });
  #result = element("div", { className: "result", ariaLive: "polite" });
  /** The editor has text that the storage lacks. */
  #isUnsaved = false;
  #edited = element("p", { className: "edited", hidden: true }, words.edited);
  /** The source of the report that is shown. @type {string | null} */
  #tested = null;

  /** @param {HTMLElement} parent @param {string} id @param {ProblemFile} file */
  constructor(parent, id, file) {
    this.#id = id;
    this.#file = file;
    this.#engine = new Engine(id, "test");
    const [frame, backup] = [box("editor"), element("div")];
    const open = (/** @type {File} */ file) => this.#open(file);
    takeDrops(parent, open);
    this.#stop.hidden = true;
    fill(
      parent,
      element("p", { className: "aside" }, words.editorHelp),
      frame,
      this.#storage,
      box("row", this.#start, this.#language, fileButton(words.openFile, open), this.#stop),
      box("row", this.#bar, this.#status),
      this.#edited,
      this.#diagnostics,
      this.#result,
      element("p", { className: "aside" }, words.caveats),
      backup,
    );
    mountBackup(backup, (work) => this.#editor.text && setFields(work, id, this.#draft()));
    const entry = readWork().get(id);
    this.#language.value = entry?.language ?? "Cpp";
    this.#language.onchange = () => this.#saveDraft();
    this.#editor = new Editor(frame, {
      text: entry?.draft ?? "",
      label: words.program,
      onChange: () => this.#saveDraft(),
      onSubmit: () => this.#start.click(),
    });
    onWorkChange(() => this.#takeStoredDraft());
  }

  #draft() {
    return { draft: this.#editor.text, language: /** @type {Language} */ (this.#language.value) };
  }

  #saveDraft() {
    this.#isUnsaved = !this.#store(this.#draft());
    this.#showWhetherEdited();
  }

  #showWhetherEdited() {
    this.#edited.hidden =
      !this.#result.querySelector(".report") || this.#tested === this.#editor.text;
  }

  /** Whether it worked. @param {Partial<import("./work.js").Entry>} fields */
  #store(fields) {
    try {
      changeWork((work) => setFields(work, this.#id, fields));
      fill(this.#storage);
      return true;
    } catch (error) {
      fill(this.#storage, complaint(words.notSaved(messageOf(error))));
      return false;
    }
  }

  /** After a file was loaded, or another tab was typed in. */
  #takeStoredDraft() {
    const entry = readWork().get(this.#id);
    if (entry?.draft === this.#editor.text) this.#isUnsaved = false;
    if (!entry || this.#isUnsaved) return;
    this.#language.value = entry.language;
    this.#editor.follow(entry.draft);
    this.#showWhetherEdited();
  }

  /** @param {File} file */
  async #open(file) {
    if (file.size > MOST_MB << 20) return fill(this.#result, complaint(words.tooLarge(MOST_MB)));
    if (/\.(java|py|rs|pas)$/i.test(file.name)) return fill(this.#result, complaint(words.onlyC));
    const text = await file.text();
    if (text.includes("\0")) return fill(this.#result, complaint(words.notText(file.name)));
    this.#language.value = /\.c$/i.test(file.name) ? "C" : "Cpp";
    fill(this.#result, this.#editor.text !== "" && words.replaced(file.name));
    this.#editor.text = text;
  }

  async #test() {
    const { draft: source, language } = this.#draft();
    if (!source.trim()) return fill(this.#result, complaint(words.noProgram));
    this.#tested = source;
    this.#showDiagnostics([]);
    fill(this.#result);
    this.#setBusy(true);
    try {
      const job = { problem: this.#file.problem, language, source };
      const tested = await this.#engine.run(job, (news) => this.#showNews(news));
      if (tested) fill(this.#result, report(tested, this.#id, this.#file.looks));
      else this.#result.append(element("p", {}, words.stopped));
      if (tested?.verdict === "AC") this.#store({ ...this.#draft(), solved: true });
    } catch (error) {
      fill(this.#result, complaint(words.broke(messageOf(error))));
    }
    this.#setBusy(false);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    [this.#start.disabled, this.#stop.hidden, this.#bar.hidden] = [isBusy, !isBusy, !isBusy];
    this.#showProgress(isBusy ? words.loading : "", null);
    this.#showWhetherEdited();
  }

  /** @param {News} news */
  #showNews(news) {
    if (news.call === "Diagnostics") this.#showDiagnostics(news.list);
    else if (news.call === "Failure")
      fill(this.#result, words.failsAlready(words.verdicts[news.verdict], news.test));
    else
      this.#showProgress(news.call === "Download" ? words.loadingCompiler : news.text, news.done);
  }

  /** @param {string} text @param {number | null} done */
  #showProgress(text, done) {
    fill(this.#status, text);
    if (done === null) this.#bar.removeAttribute("value");
    else this.#bar.value = done;
  }

  /** The list has the errors, and the editor the warnings too. @param {Diagnostic[]} list */
  #showDiagnostics(list) {
    this.#editor.mark(list);
    /** @param {Diagnostic} diagnostic */
    const item = ({ line, text }) =>
      element(
        "li",
        {},
        button(words.line(line), () => this.#editor.goTo(line)),
        " ",
        text,
      );
    fill(this.#diagnostics, ...list.filter((it) => it.is_error).map(item));
  }
}
