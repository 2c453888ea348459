// "Try an input".

import {
  box,
  button,
  choice,
  complaint,
  element,
  fileButton,
  fill,
  listing,
  takeDrops,
} from "./dom.js";
import { messageOf } from "./fetching.js";
import { Engine } from "./jobs.js";
import { fragmentOf, placeOf } from "./link.js";
import { player } from "./player.js";
import { language, words } from "./words.js";

/** @import { Invalid, ProblemFile, Size, Valid } from "./types.js" */
/** @import { Place, Source } from "./link.js" */

const MOST_MB = 8;

/** @param {string} href */
function copyingLink(href) {
  const link = element("a", { href, className: "link" }, words.link);
  link.onclick = (event) => {
    event.preventDefault();
    history.replaceState(null, "", href);
    // `navigator.clipboard` needs HTTPS, which a classroom's server lacks.
    document.oncopy = (copying) => {
      copying.clipboardData?.setData("text/plain", link.href);
      copying.preventDefault();
    };
    if (document.execCommand("copy")) fill(link, words.copied);
    document.oncopy = null;
  };
  return link;
}

export class TryInput {
  #file;
  #engine;
  #text = element("textarea", { rows: 7, spellcheck: false, wrap: "off", ariaLabel: words.input });
  #shape = choice(words.shape, { "": words.anyShape });
  #size = choice(words.size, words.sizes);
  #stop = button(words.stop, () => this.#engine.stop());
  #result = element("div", { className: "result" });
  #fixtures;
  /** Where the text came from, until the user changes it. @type {Source | null} */
  #source = null;
  #jobs = 0;

  /** @param {HTMLElement} parent @param {string} id @param {ProblemFile} file */
  constructor(parent, id, file) {
    this.#file = file;
    this.#engine = new Engine(id, "try");
    const names = file.problem.recipe.fixtures.map(({ name }) => name);
    const labels = names.map((name) => [name, language === "zh" ? file.chinese_names[name] : name]);
    const options = Object.fromEntries([["", words.fixture], ...labels]);
    this.#fixtures = choice(words.fixture, options);
    this.#fixtures.onchange = () => {
      if (this.#fixtures.value) this.#go({ fixture: this.#fixtures.value });
    };
    this.#text.oninput = () => {
      [this.#source, this.#fixtures.value] = [null, ""];
      // The old answer goes, and with it the controls that would bring the old input back.
      this.#jobs++;
      this.#engine.stop();
      [this.#result.ariaBusy, this.#stop.hidden] = ["false", true];
      fill(this.#result);
    };
    const answer = () => this.#go(this.#source ?? { input: this.#text.value });
    this.#text.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) answer();
    };
    const open = (/** @type {File} */ file) => this.#open(file);
    takeDrops(parent, open);
    this.#stop.hidden = true;
    fill(
      parent,
      box(
        "row",
        this.#fixtures,
        this.#size,
        this.#shape,
        button(words.generate, () => this.#generate()),
      ),
      this.#text,
      box(
        "row",
        button(words.answer, answer, "primary"),
        fileButton(words.openFile, open),
        this.#stop,
      ),
      this.#result,
    );

    const follow = () => {
      const place = placeOf(location.hash);
      if (place) this.#show(place).then(() => parent.previousElementSibling?.scrollIntoView());
      return place;
    };
    addEventListener("hashchange", follow);
    if (!follow() && names[0]) this.#show({ source: { fixture: names[0] }, case: 1 });
  }

  #generate() {
    const seed = 1 + Math.floor(Math.random() * 999_999);
    const size = /** @type {Size} */ (this.#size.value);
    this.#go({ order: { seed, size, shape: this.#shape.value || null } });
  }

  /** @param {File} file */
  async #open(file) {
    if (file.size > MOST_MB << 20) return this.#refuse(words.tooLarge(MOST_MB));
    const input = await file.text();
    return input.includes("\0") ? this.#refuse(words.notText(file.name)) : this.#go({ input });
  }

  /** @param {string} reason */
  #refuse(reason) {
    fill(this.#result, complaint(reason));
  }

  /** What the user asks for also becomes the page's address. @param {Source} source */
  #go(source, number = 1) {
    const place = { source, case: number };
    history.replaceState(null, "", fragmentOf(place) ?? location.pathname);
    return this.#show(place);
  }

  /** @param {Place} place */
  async #show(place) {
    const { source } = place;
    const { limits, recipe } = this.#file.problem;
    const name = "fixture" in source ? source.fixture : "";
    const fixture = recipe.fixtures.find((fixture) => fixture.name === name);
    if ("fixture" in source && !fixture) return this.#refuse(words.noFixture(name));
    const input = "input" in source ? source.input : (fixture?.input ?? "");
    if (input.length > MOST_MB << 20) return this.#refuse(words.tooLarge(MOST_MB));
    if (!("order" in source) && this.#text.value !== input) this.#text.value = input;
    this.#source = "order" in source ? this.#source : source;
    this.#fixtures.value = name;

    const job = ++this.#jobs;
    const origin = "order" in source ? { Generated: source.order } : { Given: this.#text.value };
    [this.#result.ariaBusy, this.#stop.hidden] = ["true", false];
    try {
      const tried = await this.#engine.run({ limits, origin, case: place.case });
      if (job !== this.#jobs) return;
      if (!tried) return fill(this.#result, words.stopped);
      if (this.#shape.length === 1)
        this.#shape.append(...tried.shapes.map((it) => new Option(it.label, it.name)));
      if (tried.generated !== null) [this.#text.value, this.#source] = [tried.generated, source];
      if ("Valid" in tried.outcome) this.#showValid(tried.outcome.Valid, source);
      else this.#showInvalid(tried.outcome.Invalid);
    } catch (error) {
      this.#refuse(words.broke(messageOf(error)));
    } finally {
      if (job === this.#jobs) [this.#result.ariaBusy, this.#stop.hidden] = ["false", true];
    }
  }

  /** @param {Invalid} invalid */
  #showInvalid({ rule, line }) {
    this.#refuse(words.invalid(rule));
    if (line === null) return;
    const lines = this.#text.value.split("\n", line);
    const end = lines.join("\n").length;
    this.#text.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    this.#text.focus({ preventScroll: true });
    this.#text.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(this.#text).lineHeight);
  }

  /** @param {Valid} valid @param {Source} source */
  #showValid({ cases, answer, showing }, source) {
    const number = element("input", {
      type: "number",
      min: "1",
      max: `${cases}`,
      value: `${showing.case}`,
    });
    number.onchange = async () => {
      if (!number.reportValidity() || !number.value) return;
      await this.#go(source, number.valueAsNumber);
      this.#result.querySelector("input")?.focus();
    };
    const href = fragmentOf({ source, case: showing.case });
    fill(
      this.#result,
      "Ok" in answer
        ? listing(words.ourAnswer, answer.Ok, "answer")
        : complaint(words.noAnswer(answer.Err)),
      box(
        "row",
        cases > 1 && element("label", {}, words.caseOf(cases), " ", number),
        href ? copyingLink(href) : words.noLink,
      ),
      player(showing, this.#file.looks),
    );
  }
}
