// A text box for an input. A browser takes seconds to lay out a large one, so it shows only its start.

import { box, button, download, element, fileButton, fill } from "./dom.js";
import { textOf } from "./opening.js";
import { words } from "./words.js";

export const MOST_MB = 8;
const MOST_SHOWN = { characters: 50_000, lines: 2000 };

/** @param {string} text */
const startOf = (text) =>
  text.slice(0, MOST_SHOWN.characters).split("\n", MOST_SHOWN.lines).join("\n");

export class InputBox {
  area = element("textarea", { rows: 7, spellcheck: false, wrap: "off", ariaLabel: words.input });
  #notice = box("row aside");
  root = box("input-box", this.area, this.#notice);
  /** The input, if the box has only its start. @type {string | null} */
  #whole = null;
  #on;

  /** @param {{ edit: () => void, submit: () => void, refusal: (reason: string) => void }} on */
  constructor(on) {
    this.#on = on;
    this.openButton = fileButton(words.openInput, (file) => this.open(file));
    this.area.oninput = on.edit;
    this.area.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) on.submit();
    };
    this.area.onpaste = (event) => this.#insert(event, event.clipboardData);
    this.area.ondrop = (event) => this.#insert(event, event.dataTransfer);
  }

  get text() {
    return this.#whole ?? this.area.value;
  }

  /** @param {string} text */
  set text(text) {
    const shown = startOf(text);
    this.#whole = shown.length < text.length ? text : null;
    if (this.area.value !== shown) this.area.value = shown;
    this.area.readOnly = this.#whole !== null;
    if (this.#whole === null) {
      fill(this.#notice);
    } else {
      const save = button(words.downloadInput, () => download("input.in", text));
      fill(
        this.#notice,
        words.onlyTheStart(Math.ceil(text.length / 1024)),
        save,
        button(words.clear, () => this.#edit("")),
      );
    }
  }

  /** @param {File} file */
  async open(file) {
    const text = await textOf(file, MOST_MB);
    if ("Err" in text) return this.#on.refusal(text.Err);
    this.#edit(text.Ok);
    this.#on.submit();
  }

  /** @param {number} number Counted from 1. */
  selectLine(number) {
    const lines = this.area.value.split("\n", number);
    if (lines.length < number && this.#whole !== null) return;
    const end = lines.join("\n").length;
    this.area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    this.area.focus({ preventScroll: true });
    this.area.scrollTop = (number - 3) * Number.parseFloat(getComputedStyle(this.area).lineHeight);
  }

  /** @param {string} text */
  #edit(text) {
    this.text = text;
    this.#on.edit();
  }

  /** A small text is left to the browser, which can undo it. @param {Event} event @param {DataTransfer | null} data */
  #insert(event, data) {
    const added = data?.getData("text/plain") ?? "";
    const { value, selectionStart, selectionEnd } = this.area;
    const isAll = selectionEnd - selectionStart === value.length;
    if (this.#whole === null ? startOf(added) === added : !isAll) return;
    event.preventDefault();
    if (added.length > MOST_MB << 20) return this.#on.refusal(words.tooLarge(MOST_MB));
    this.#edit(
      value.slice(0, selectionStart) + added.replaceAll("\r\n", "\n") + value.slice(selectionEnd),
    );
  }
}
