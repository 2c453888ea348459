// A user's file, as text.

import { words } from "./words.js";

/** @import { Result } from "./types.js" */

/** The error is a sentence for the user. @param {File} file @param {number} mostMb @returns {Promise<Result<string>>} */
export async function textOf(file, mostMb) {
  if (file.size > mostMb << 20) return { Err: words.tooLarge(mostMb) };
  const worker = new Worker(new URL("worker/decode.js", import.meta.url), { type: "module" });
  /** @type {Result<string>} */
  const text = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ Err: "decode.js" });
    worker.postMessage(file);
  });
  worker.terminate();
  if ("Err" in text) return { Err: words.notLoaded(text.Err) };
  return text.Ok.includes("\0") ? { Err: words.notText(file.name) } : text;
}
