// The worker: it runs one module of the engine on one problem, and answers that module's calls.

import { messageOf } from "../fetching.js";
import { fetchModule, loadModule } from "./module.js";
import { runSolver } from "./solver.js";

/** @import { Call, Message, Request } from "../types.js" */

/** @type {ReturnType<typeof load> | null} */
let loading = null;

/** @param {Message} message */
const post = (message) => postMessage(message);

/** @param {Request} request */
async function load({ problem, engine }) {
  const withCompiler = async () => {
    const { loadCompiler } = await import("./compiler.js");
    return loadCompiler((done) => post({ news: { call: "Download", done } }));
  };
  const [judge, jury, solver, compiler] = await Promise.all([
    loadModule(`engine/${engine}`),
    loadModule(`problems/${problem}/jury`),
    fetchModule(`problems/${problem}/solver.wasm`),
    engine === "test" ? withCompiler() : null,
  ]);

  /** @param {Call} call */
  function answer(call) {
    switch (call.call) {
      case "Jury":
        return jury.workOnText(call.request);
      case "Run":
        post({ busy_ms: call.limits.time_ms });
        return call.role === "Model" ? runSolver(solver, call) : compiler?.run(call);
      case "Compile":
        return compiler?.compile(call);
      case "Now":
        return performance.now();
      default:
        post({ news: call });
        return null;
    }
  }
  judge.onQuestion = (question) => {
    try {
      return JSON.stringify({ Ok: answer(JSON.parse(question)) });
    } catch (error) {
      return JSON.stringify({ Err: messageOf(error) });
    }
  };
  return judge;
}

addEventListener("message", async (/** @type {MessageEvent<Request>} */ { data }) => {
  loading ??= load(data);
  const judge = await loading.catch((error) => post({ not_loaded: messageOf(error) }));
  if (!judge) return;
  try {
    // Half of a surrogate pair is no text to Rust.
    const job = JSON.stringify(data.job, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "?") : value,
    );
    post({ Ok: JSON.parse(judge.workOnText(job)) });
  } catch (error) {
    post({ Err: messageOf(error) });
  }
});
