// The controls that go through numbered steps: buttons, a slider and keys.

import { box, button, choice, element } from "./dom.js";
import { words } from "./words.js";

export class Stepper {
  #stepMs;
  #onStep;
  #toggle = button(words.play, () => this.#setPlaying(this.#timer === null), "primary");
  #speed = choice(words.speed, { 1: "1×", 3: "3×", 10: "10×" });
  slider = element("input", { type: "range", min: "0", value: "0", ariaLabel: words.step });
  root = box(
    "row controls",
    button(words.back, () => this.jump(this.index - 1)),
    this.#toggle,
    button(words.forward, () => this.jump(this.index + 1)),
    this.#speed,
    this.slider,
  );
  /** @type {ReturnType<typeof setTimeout> | null} */
  #timer = null;

  /** @param {number} stepMs @param {(index: number) => void} onStep */
  constructor(stepMs, onStep) {
    this.#stepMs = stepMs;
    this.#onStep = onStep;
    this.slider.oninput = () => this.jump(this.index);
  }

  get index() {
    return this.slider.valueAsNumber;
  }

  /** @param {number} last @param {number} index */
  reset(last, index) {
    this.slider.max = `${last}`;
    this.jump(index);
  }

  /** @param {number} index */
  jump(index) {
    this.#setPlaying(false);
    this.#show(index);
  }

  /** For a key that is pressed in the group around the controls. @param {KeyboardEvent} event */
  onKey(event) {
    const isOwn = event.target !== this.#speed && !(event.altKey || event.ctrlKey || event.metaKey);
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: this.index - 1,
      ArrowRight: this.index + 1,
      Home: 0,
      End: Infinity,
    };
    const target = targets[event.key];
    if (isOwn && target !== undefined) this.jump(target);
    else if (
      event.key === " " &&
      (event.target === event.currentTarget || event.target === this.slider)
    )
      this.#toggle.click();
    else return;
    event.preventDefault();
  }

  #isAtEnd() {
    return this.slider.value === this.slider.max;
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    if (this.#timer !== null) clearTimeout(this.#timer);
    if (isPlaying && this.#isAtEnd()) this.#show(0);
    const advance = () => {
      this.#show(this.index + 1);
      this.#setPlaying(!this.#isAtEnd() && this.root.isConnected);
    };
    this.#timer = isPlaying ? setTimeout(advance, this.#stepMs / Number(this.#speed.value)) : null;
    this.#toggle.textContent = isPlaying ? words.pause : words.play;
  }

  /** @param {number} wanted */
  #show(wanted) {
    this.slider.value = `${Math.max(0, Math.min(wanted, Number(this.slider.max)))}`;
    this.#onStep(this.index);
  }
}
