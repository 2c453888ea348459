// "Try an input".

import { box, button, choice, complaint, element, fill, takeDrops } from "./dom.js";
import { messageOf } from "./fetching.js";
import { InputBox, MOST_MB } from "./input-box.js";
import { Engine } from "./jobs.js";
import { fragmentOf, placeOf } from "./link.js";
import { listing } from "./listing.js";
import { player } from "./player.js";
import { translated, words } from "./words.js";

/** @import { ProblemFile, Size, Tried, Valid } from "./types.js" */
/** @import { Place, Source } from "./link.js" */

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
  #input = new InputBox({
    edit: () => this.#forget(),
    submit: () => this.#answer(),
    refusal: (reason) => this.#refuse(reason),
  });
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
    const labels = names.map((name) => [name, translated(file, name)]);
    const options = Object.fromEntries([["", words.fixture], ...labels]);
    this.#fixtures = choice(words.fixture, options);
    this.#fixtures.onchange = () => {
      if (this.#fixtures.value) this.#go({ fixture: this.#fixtures.value });
    };
    takeDrops(parent, (file) => this.#input.open(file));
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
      this.#input.root,
      box(
        "row",
        button(words.answer, () => this.#answer(), "primary"),
        this.#input.openButton,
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

  /** The old answer goes, and with it the controls that would bring the old input back. */
  #forget() {
    [this.#source, this.#fixtures.value] = [null, ""];
    this.#jobs++;
    this.#engine.stop();
    this.#setIdle();
    fill(this.#result);
  }

  #setIdle() {
    [this.#result.ariaBusy, this.#result.style.minHeight, this.#stop.hidden] = ["false", "", true];
  }

  #answer() {
    this.#go(this.#source ?? { input: this.#input.text });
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
    if (!("order" in source)) [this.#input.text, this.#source] = [input, source];
    this.#fixtures.value = name;

    const job = ++this.#jobs;
    const origin = "order" in source ? { Generated: source.order } : { Given: this.#input.text };
    const replay = element("div", {}, words.makingReplay);
    // The old result goes, but the page keeps its height until the new one is there.
    this.#result.style.minHeight = `${this.#result.offsetHeight}px`;
    fill(this.#result, words.loading);
    [this.#result.ariaBusy, this.#stop.hidden] = ["true", false];
    /** Until there is an answer, what goes wrong takes the whole result's place. */
    const rest = () => (replay.isConnected ? replay : this.#result);
    try {
      const showing = await this.#engine.run({ limits, origin, case: place.case }, (news) => {
        if (news.call === "Answer") this.#showAnswer(news.tried, place, replay);
      });
      if (job !== this.#jobs) return;
      if (showing) fill(replay, player(showing, this.#file));
      else if (!this.#result.querySelector(".invalid")) fill(rest(), words.stopped);
    } catch (error) {
      fill(rest(), complaint(messageOf(error)));
    } finally {
      if (job === this.#jobs) this.#setIdle();
    }
  }

  /** @param {Tried} tried @param {Place} place @param {HTMLElement} replay */
  #showAnswer({ shapes, generated, outcome }, place, replay) {
    if (this.#shape.length === 1)
      this.#shape.append(...shapes.map((it) => new Option(it.label, it.name)));
    if (generated !== null) [this.#input.text, this.#source] = [generated, place.source];
    if ("Valid" in outcome) return this.#showValid(outcome.Valid, place, replay);
    const { rule, line } = outcome.Invalid;
    fill(this.#result, box("invalid", complaint(words.invalid(rule))));
    if (line !== null) this.#input.selectLine(line);
  }

  /** @param {Valid} valid @param {Place} place @param {HTMLElement} replay */
  #showValid({ cases, answer }, { source, case: wanted }, replay) {
    const shown = Math.max(1, Math.min(wanted, cases));
    const number = element("input", {
      type: "number",
      min: "1",
      max: `${cases}`,
      value: `${shown}`,
    });
    number.onchange = async () => {
      if (!number.reportValidity() || !number.value) return;
      await this.#go(source, number.valueAsNumber);
      this.#result.querySelector("input")?.focus();
    };
    const href = fragmentOf({ source, case: shown });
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
      replay,
    );
  }
}
