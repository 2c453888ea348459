// The editor, whose text is kept in the browser's storage.

import { mountBackup } from "./backup.js";
import { box, choice, complaint, element, fill } from "./dom.js";
import { fetchPacked, messageOf } from "./fetching.js";
import { textOf } from "./opening.js";
import { words } from "./words.js";
import { changeWork, onWorkChange, readWork, setFields } from "./work.js";

/** @import { Language } from "./types.js" */

/** As in the terminal. */
const MOST_MB = 1;

const script = await (await fetchPacked("vendor/editor.js")).arrayBuffer();
/** @type {typeof import("../vendor/editor.js")} */
const { Editor } = await import(
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
);

export class Draft {
  #id;
  #frame = box("editor");
  #storage = element("div");
  root = element("div", {}, this.#frame, this.#storage);
  language = choice(words.language, { Cpp: "C++", C: "C" });
  backup = element("div");
  /** The editor has text that the storage lacks. */
  #isUnsaved = false;

  /** @param {string} id @param {{ change: () => void, submit: () => void }} on */
  constructor(id, on) {
    this.#id = id;
    const entry = readWork().get(id);
    const save = () => {
      this.#isUnsaved = !this.store({});
      on.change();
    };
    this.language.value = entry?.language ?? "Cpp";
    this.language.onchange = save;
    const options = {
      text: entry?.draft ?? "",
      label: words.program,
      onChange: save,
      onSubmit: on.submit,
    };
    this.editor = new Editor(this.#frame, options);
    mountBackup(this.backup, (work) => this.editor.text && setFields(work, id, this.fields));
    onWorkChange(() => {
      this.#takeStored();
      on.change();
    });
  }

  get fields() {
    return { draft: this.editor.text, language: /** @type {Language} */ (this.language.value) };
  }

  /** Whether it worked. @param {{ solved?: boolean }} more */
  store(more) {
    try {
      changeWork((work) => setFields(work, this.#id, { ...this.fields, ...more }));
      fill(this.#storage);
      return true;
    } catch (error) {
      fill(this.#storage, complaint(words.notSaved(messageOf(error))));
      return false;
    }
  }

  /** Returns what the user must be told. @param {File} file */
  async open(file) {
    if (/\.(java|py|rs|pas)$/i.test(file.name)) return complaint(words.onlyC);
    const text = await textOf(file, MOST_MB);
    if ("Err" in text) return complaint(text.Err);
    const hadText = this.editor.text !== "";
    this.language.value = /\.c$/i.test(file.name) ? "C" : "Cpp";
    this.editor.text = text.Ok;
    return hadText && words.replaced(file.name);
  }

  /** After a file was loaded, or another tab was typed in. */
  #takeStored() {
    const entry = readWork().get(this.#id);
    if (entry?.draft === this.editor.text) this.#isUnsaved = false;
    if (!entry || this.#isUnsaved) return;
    this.language.value = entry.language;
    this.editor.follow(entry.draft);
  }
}
