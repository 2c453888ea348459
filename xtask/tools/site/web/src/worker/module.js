// A module of ours that does one job for each call. The other side is `build/src/bridge.rs`.

import { fetchPacked } from "../fetching.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {string} path */
export async function fetchModule(path) {
  return WebAssembly.compile(await (await fetchPacked(path)).arrayBuffer());
}

/** @param {string} name Its path, without the ending. */
export const loadModule = async (name) => new Module(await fetchModule(`${name}.wasm`));

export class Module {
  #compiled;
  /** @type {{ main: (count: number, words: number) => void, memory: WebAssembly.Memory } | null} */
  #exports = null;
  /** @type {Uint8Array} */
  #inbox = new Uint8Array();
  #result = new Uint8Array();
  /** @type {string | null} */
  #complaint = null;
  /** Replies to the module's questions. @type {(question: string) => string} */
  onQuestion = () => "";

  /** @param {WebAssembly.Module} compiled */
  constructor(compiled) {
    this.#compiled = compiled;
  }

  /** @param {Uint8Array} job */
  work(job) {
    const exports = this.#exports ?? this.#instantiate();
    [this.#inbox, this.#complaint] = [job, null];
    try {
      exports.main(0, 0);
    } catch (error) {
      // After a trap its memory is in no state to go on with.
      this.#exports = null;
      this.#complaint ??= String(error);
    }
    if (this.#complaint !== null) throw new Error(this.#complaint);
    return this.#result;
  }

  /** @param {string} job */
  workOnText(job) {
    return decoder.decode(this.work(encoder.encode(job)));
  }

  #instantiate() {
    /** @type {(start: number, length: number) => Uint8Array} */
    const bytes = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length);
    /** @type {Record<string, (start: number, length: number) => unknown>} */
    const worker = {
      inbox_length: () => this.#inbox.length,
      read_inbox: (start) => bytes(start, this.#inbox.length).set(this.#inbox),
      ask: (start, length) => {
        this.#inbox = encoder.encode(this.onQuestion(decoder.decode(bytes(start, length))));
      },
      succeed: (start, length) => {
        this.#result = bytes(start, length).slice();
      },
      fail: (start, length) => {
        this.#complaint = decoder.decode(bytes(start, length));
      },
    };
    const exports = /** @type {{ main: () => void, memory: WebAssembly.Memory }} */ (
      new WebAssembly.Instance(this.#compiled, { worker }).exports
    );
    this.#exports = exports;
    return exports;
  }
}
