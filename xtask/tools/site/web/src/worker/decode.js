// A worker that turns a file into text, as the terminal does.

import { messageOf } from "../fetching.js";
import { loadModule } from "./module.js";

addEventListener("message", async (/** @type {MessageEvent<Blob>} */ { data }) => {
  try {
    const [decoder, bytes] = await Promise.all([loadModule("engine/decode"), data.arrayBuffer()]);
    postMessage({ Ok: new TextDecoder().decode(decoder.work(new Uint8Array(bytes))) });
  } catch (error) {
    postMessage({ Err: messageOf(error) });
  }
});
