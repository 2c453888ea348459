// The page's side of a worker.

import { language, words } from "./words.js";

/** @import { Jobs, Message, News, Request } from "./types.js" */

/** Besides a run, no step of a job takes this long, unless a source keeps the compiler busy for ever. */
const LONGEST_SILENCE_S = 180;

/** @template {keyof Jobs} Name */
export class Engine {
  #problem;
  #name;
  /** @type {Worker | null} */
  #worker = null;
  /** Ends the job that is running. @type {(() => void) | null} */
  #abandon = null;

  /** @param {string} problem @param {Name} name */
  constructor(problem, name) {
    this.#problem = problem;
    this.#name = name;
  }

  /**
   * An earlier job is stopped. One that is stopped ends with null. An error's message is for the user.
   * @param {Jobs[Name]["job"]} job
   * @param {(news: News) => void} [onNews]
   * @returns {Promise<Jobs[Name]["result"] | null>}
   */
  run(job, onNews) {
    this.stop();
    this.#worker ??= new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      /** @param {string} reason */
      const fail = (reason) => {
        reject(new Error(reason));
        this.stop();
      };
      const silence = words.silence(LONGEST_SILENCE_S);
      const watch = (busyMs = 0) =>
        setTimeout(() => fail(silence), LONGEST_SILENCE_S * 1000 + busyMs);
      let timer = watch();
      this.#abandon = () => {
        clearTimeout(timer);
        worker.onmessage = null;
        resolve(null);
      };
      worker.onerror = (event) => fail(words.notLoaded(event.message ?? "main.js"));
      worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
        clearTimeout(timer);
        if ("news" in data) {
          timer = watch();
          onNews?.(data.news);
        } else if ("busy_ms" in data) {
          timer = watch(data.busy_ms);
        } else if ("not_loaded" in data) {
          fail(words.notLoaded(data.not_loaded));
        } else if ("Ok" in data) {
          this.#abandon = null;
          resolve(/** @type {Jobs[Name]["result"]} */ (data.Ok));
        } else {
          fail(words.broke(data.Err));
        }
      };
      /** @type {Request} */
      const request = {
        problem: this.#problem,
        engine: this.#name,
        job: { ...job, is_chinese: language === "zh" },
      };
      worker.postMessage(request);
    });
  }

  /** An idle worker stays, with all that it has loaded. */
  stop() {
    if (!this.#abandon) return;
    this.#abandon();
    this.#worker?.terminate();
    [this.#abandon, this.#worker] = [null, null];
  }
}
