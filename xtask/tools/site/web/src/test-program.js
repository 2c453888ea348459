// "Test my program": the workbench.

import { box, button, complaint, element, fileButton, fill, takeDrops } from "./dom.js";
import { Draft } from "./draft.js";
import { messageOf } from "./fetching.js";
import { InputBox } from "./input-box.js";
import { Engine } from "./jobs.js";
import { report } from "./report.js";
import { words } from "./words.js";

/** @import { Diagnostic, News, ProblemFile } from "./types.js" */

export class TestProgram {
  #id;
  #file;
  #engine;
  #draft;
  #test = button(words.test, () => this.#start(null), "primary");
  #run = button(words.run, () => this.#start(this.#input.text));
  #stop = button(words.stop, () => this.#engine.stop());
  /** @type {InputBox} */
  #input = new InputBox({
    edit: () => this.#showWhetherEdited(),
    submit: () => this.#run.click(),
    refusal: (reason) => fill(this.#result, complaint(reason)),
  });
  #bar = element("progress", { hidden: true, ariaLabel: words.test });
  #status = element("span", { className: "status" });
  #diagnostics = element("ul", { className: "diagnostics" });
  #result = element("div", { className: "result", ariaLive: "polite" });
  #edited = element("p", { className: "edited", hidden: true }, words.edited);
  /** What the report that is shown is about. @type {{ source: string, input: string | null }} */
  #subject = { source: "", input: null };

  /** @param {HTMLElement} parent @param {string} id @param {ProblemFile} file */
  constructor(parent, id, file) {
    this.#id = id;
    this.#file = file;
    this.#engine = new Engine(id, "test");
    this.#draft = new Draft(id, {
      change: () => this.#showWhetherEdited(),
      submit: () => this.#test.click(),
    });
    const open = async (/** @type {File} */ file) =>
      fill(this.#result, await this.#draft.open(file));
    const takeExample = () => {
      this.#input.text = file.problem.recipe.fixtures[0]?.input ?? "";
      this.#showWhetherEdited();
    };
    takeDrops(parent, open);
    takeDrops(this.#input.root, (file) => this.#input.open(file));
    takeExample();
    [this.#stop.hidden, this.#input.area.rows, this.#input.area.ariaLabel] = [
      true,
      3,
      words.runInput,
    ];
    fill(
      parent,
      element("p", { className: "aside" }, words.editorHelp),
      this.#draft.root,
      element("strong", {}, words.runInput),
      box(
        "run-input",
        this.#input.root,
        box("row", button(words.example, takeExample), this.#input.openButton),
      ),
      box(
        "row",
        this.#test,
        this.#run,
        this.#draft.language,
        fileButton(words.openFile, open),
        this.#stop,
        this.#bar,
        this.#status,
      ),
      this.#edited,
      this.#diagnostics,
      this.#result,
      element("p", { className: "aside" }, words.caveats),
      this.#draft.backup,
    );
  }

  #showWhetherEdited() {
    const { source, input } = this.#subject;
    const isSame =
      source === this.#draft.editor.text && (input === null || input === this.#input.text);
    this.#edited.hidden = isSame || !this.#result.querySelector(".report");
  }

  /** @param {string | null} input To run it on, in place of the tests. */
  async #start(input) {
    const { draft: source, language } = this.#draft.fields;
    if (!source.trim()) return fill(this.#result, complaint(words.noProgram));
    this.#subject = { source, input };
    this.#showDiagnostics([]);
    fill(this.#result);
    this.#setBusy(true);
    /** @param {string} counterexample */
    const runOn = (counterexample) => {
      this.#input.text = counterexample;
      this.#run.click();
    };
    try {
      const job = { problem: this.#file.problem, language, source, input };
      const tested = await this.#engine.run(job, (news) => this.#showNews(news));
      if (tested) fill(this.#result, report(tested, { id: this.#id, file: this.#file, runOn }));
      else this.#result.append(element("p", {}, words.stopped));
      if (tested?.verdict === "AC" && input === null) this.#draft.store({ solved: true });
    } catch (error) {
      fill(this.#result, complaint(messageOf(error)));
    }
    this.#setBusy(false);
    if (this.#edited.hidden) this.#scrollToResult();
  }

  /** Only beside the statement does the workbench scroll by itself. The end of the editor stays in sight. */
  #scrollToResult() {
    const { top, bottom } = this.#result.getBoundingClientRect();
    const distance = Math.min(bottom - innerHeight, top - innerHeight / 2);
    if (distance > 0) this.#result.closest(".workbench")?.scrollBy(0, distance);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    [this.#test.disabled, this.#run.disabled] = [isBusy, isBusy];
    [this.#stop.hidden, this.#bar.hidden] = [!isBusy, !isBusy];
    this.#showProgress(isBusy ? words.loading : "", null);
    this.#showWhetherEdited();
  }

  /** @param {News} news */
  #showNews(news) {
    if (news.call === "Diagnostics") this.#showDiagnostics(news.list);
    else if (news.call === "Failure")
      fill(this.#result, words.failsAlready(words.verdicts[news.verdict], news.test));
    else if (news.call === "Download") this.#showProgress(words.loadingCompiler, news.done);
    else if (news.call === "Progress") this.#showProgress(news.text, news.done);
  }

  /** @param {string} text @param {number | null} done */
  #showProgress(text, done) {
    fill(this.#status, text);
    if (done === null) this.#bar.removeAttribute("value");
    else this.#bar.value = done;
  }

  /** The list has the errors, and the editor the warnings too. @param {Diagnostic[]} list */
  #showDiagnostics(list) {
    this.#draft.editor.mark(list);
    /** @param {Diagnostic} diagnostic */
    const item = ({ line, text }) =>
      element(
        "li",
        {},
        button(words.line(line), () => this.#draft.editor.goTo(line)),
        " ",
        text,
      );
    fill(this.#diagnostics, ...list.filter((it) => it.is_error).map(item));
  }
}
