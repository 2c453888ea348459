// One run of a metered program, within limits. `engine/src/meter.rs` says how it gets stopped.

import { Overflow, Stream } from "./stream.js";

/** @import { Ending, Run, RunCall } from "../types.js" */

/** Between two looks at the clock: well under a millisecond of work. */
const FUEL = 100_000;
const STACK_ALIGNMENT = 16;
const WASM_PAGE = 65_536;
/** No allocation beyond this is made, even one that is never used. */
const MOST_MEMORY = 2 ** 30;
/** Of standard error, and of the output of a program that was stopped. */
const KEPT_BYTES = 65_536;

/** Thrown through the program, to end it. */
class Stop {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

/** @param {unknown} error @param {boolean} isOutOfStack @returns {Ending} */
function endingOf(error, isOutOfStack) {
  if (error instanceof Stop) return error.ending;
  if (error instanceof Overflow) return { Breached: "Output" };
  if (isOutOfStack) return "OutOfStack";
  // Chromium's and Safari's words, and Firefox's.
  return /call stack|recursion/.test(String(error)) ? "OutOfCalls" : { Trapped: String(error) };
}

export class Sandbox {
  #limits;
  #started = performance.now();
  #nextMemoryCheck = 0;
  /** @type {WebAssembly.Memory | null} */
  memory = null;

  /** @param {RunCall} call */
  constructor({ input, limits }) {
    this.#limits = limits;
    this.input = new TextEncoder().encode(input);
    this.stdout = new Stream(limits.output_bytes);
    this.stderr = new Stream(limits.output_bytes);
  }

  checkTime() {
    if (performance.now() - this.#started > this.#limits.time_ms) {
      throw new Stop({ Breached: "Time" });
    }
  }

  /** @param {number} status @returns {never} */
  exit(status) {
    throw new Stop({ Exited: status });
  }

  /**
   * @param {WebAssembly.Module} program
   * @param {WebAssembly.Imports} imports All but the meter's.
   * @param {(instance: WebAssembly.Instance) => number} start Returns the exit status.
   * @returns {Run}
   */
  run(program, imports, start) {
    const refuel = () => {
      this.checkTime();
      return FUEL;
    };
    const meter = { refuel, grow: (/** @type {number} */ pages) => this.#grow(pages >>> 0) };
    const instance = new WebAssembly.Instance(program, { ...imports, meter });
    const { memory, __stack_pointer: stack } = instance.exports;
    this.memory = /** @type {WebAssembly.Memory} */ (memory);
    const { stack_kb } = this.#limits;
    // The stack grows down to address 0, so its size is where it starts.
    if (stack instanceof WebAssembly.Global && stack_kb !== null) {
      stack.value = Math.min(stack.value, stack_kb * 1024) & -STACK_ALIGNMENT;
    }
    /** @type {Ending} */
    let ending;
    this.#started = performance.now();
    try {
      ending = { Exited: start(instance) };
    } catch (error) {
      ending = endingOf(error, stack instanceof WebAssembly.Global && stack.value < 0);
    }
    return {
      ending,
      time_ms: performance.now() - this.#started,
      memory_kb: this.#usedKb(),
      stdout: this.stdout.text(
        ending instanceof Object && "Breached" in ending ? KEPT_BYTES : Infinity,
      ),
      stderr: this.stderr.text(KEPT_BYTES),
    };
  }

  /** @param {number} pages */
  #grow(pages) {
    const size = (this.memory?.buffer.byteLength ?? 0) + pages * WASM_PAGE;
    const limit = this.#limits.memory_kb;
    const isDue = size >= Math.max(this.#nextMemoryCheck, limit * 1024);
    if (size > MOST_MEMORY || (isDue && this.#usedKb() > limit)) {
      throw new Stop({ Breached: "Memory" });
    }
    if (isDue) this.#nextMemoryCheck = size + (limit * 1024) / 4;
    this.checkTime();
    return pages;
  }

  /**
   * A judge charges only for the pages that a program touches. Here a page counts if it is not all
   * zeros, and only a sample is looked at, since that touches it.
   */
  #usedKb() {
    const [pageKb, pageWords, stride] = [4, 1024, 31];
    const words = new Int32Array(this.memory?.buffer ?? new ArrayBuffer(0));
    let used = 0;
    for (let page = 0; page < words.length; page += stride * pageWords) {
      const end = page + pageWords;
      let word = page;
      while (word < end && words[word] === 0) word++;
      if (word < end) used += stride * pageKb;
    }
    return used;
  }
}
