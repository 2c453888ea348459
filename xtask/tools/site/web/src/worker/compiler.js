// Clang, and the programs that it has built.

import { fetchFile } from "../fetching.js";
import { loadModule } from "./module.js";
import { runProgram } from "./program.js";
import { keep, recall } from "./store.js";
import { Overflow, Stream } from "./stream.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { CompileCall, Role, RunCall } from "../types.js" */
/** @import { Module } from "./module.js" */
/** @typedef {{ succeeded: boolean, messages: string }} Reply */
/** @typedef {{ wasm: Uint8Array, usual: WebAssembly.Module, resumable?: WebAssembly.Module }} Program */

/** Of the compiler's messages. A source can make it print without end. */
const KEPT_CHARACTERS = 200_000;
/** An object file holds every byte of a static array. */
const LARGEST_PRODUCT_MB = 512;

/** One of the compiler's files, which the site has compressed. @param {URL} url @param {string} version */
async function compilerFile(url, version) {
  const name = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
  const kept = await recall(name, version);
  /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */
  let packed = new Blob(kept ? [kept] : []).stream();
  let copy = null;
  if (!kept) {
    const { body } = await fetchFile(`../compiler/${version}/${name}.bin`);
    [packed, copy] = (body ?? packed).tee();
  }
  // It is kept only once it has proved whole.
  const flush = async () => {
    if (copy) await keep(name, version, await new Response(copy).arrayBuffer());
  };
  const unpacked = packed
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TransformStream({ flush }));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {(done: number) => void} onProgress */
export async function loadCompiler(onProgress) {
  // The package takes its `fetch` from the global scope, as it loads.
  const realFetch = self.fetch;
  self.fetch = (url) => compilerFile(new URL(String(url)), clang.version);
  const clang = await import("../../vendor/clang.js").finally(() => {
    self.fetch = realFetch;
  });
  let shown = -1;
  await clang.runClang(undefined, undefined, {
    fetchProgress({ doneLength, totalLength }) {
      const percent = Math.floor((100 * doneLength) / totalLength);
      if (percent > shown) onProgress(percent / 100);
      shown = percent;
    },
  });
  const [meter, resumable] = await Promise.all([
    loadModule("engine/meter"),
    loadModule("engine/resumable"),
  ]);
  return new Compiler(clang, meter, resumable);
}

export class Compiler {
  #clang;
  #meter;
  #resumable;
  /** @type {Map<Role, Program>} */
  #programs = new Map();
  /** One program is often run on many inputs. @type {{ call: string, reply: Reply } | null} */
  #lastSubmission = null;

  /** @param {typeof import("../../vendor/clang.js")} clang @param {Module} meter @param {Module} resumable */
  constructor(clang, meter, resumable) {
    this.#clang = clang;
    this.#meter = meter;
    this.#resumable = resumable;
  }

  /** @param {CompileCall} call */
  compile(call) {
    if (call.role !== "Submission") return this.#build(call);
    const text = JSON.stringify(call);
    if (this.#lastSubmission?.call !== text)
      this.#lastSubmission = { call: text, reply: this.#build(call) };
    return this.#lastSubmission.reply;
  }

  /** @param {CompileCall} call @returns {Reply} */
  #build({ role, commands, files }) {
    let messages = "";
    const decoder = new TextDecoder();
    /** @param {Uint8Array | null} bytes */
    const print = (bytes) => {
      if (bytes && messages.length < KEPT_CHARACTERS) {
        messages += decoder.decode(bytes, { stream: true });
      }
    };
    const tree = treeOf(files);
    /** @type {Uint8Array} */
    let made = new Uint8Array();
    try {
      for (const { words, product } of commands) {
        const output = new Stream(LARGEST_PRODUCT_MB << 20);
        const stdout = (/** @type {Uint8Array | null} */ bytes) => bytes && output.write(bytes);
        const options = { stdout, stderr: print, decodeASCII: false, synchronously: true };
        this.#clang.runClang(words, tree, options);
        made = output.bytes;
        tree[product] = made;
      }
    } catch (error) {
      if (error instanceof Overflow)
        messages += `\nerror: its arrays take over ${LARGEST_PRODUCT_MB} MB`;
      else if (!(error instanceof this.#clang.Exit))
        messages += `\nerror: the compiler died: ${error}`;
      return { succeeded: false, messages };
    }
    this.#programs.set(role, { wasm: made, usual: this.#metered(made) });
    return { succeeded: true, messages };
  }

  /** @param {RunCall} call */
  run(call) {
    const program = this.#programs.get(call.role);
    if (!program) throw new Error("that program has not been built");
    if (!call.is_resumable) return runProgram(program.usual, call);
    program.resumable ??= this.#metered(this.#resumable.work(program.wasm));
    return runProgram(program.resumable, call);
  }

  /** @param {Uint8Array} wasm */
  #metered(wasm) {
    return new WebAssembly.Module(this.#meter.work(wasm));
  }
}

/** @param {CompileCall["files"]} files */
function treeOf(files) {
  /** @type {Tree} */
  const root = {};
  for (const { name, text } of files) {
    const parts = name.split("/");
    let folder = root;
    for (const part of parts.slice(0, -1)) {
      folder[part] ??= {};
      folder = /** @type {Tree} */ (folder[part]);
    }
    folder[parts.at(-1) ?? name] = text;
  }
  return root;
}
