// The result of a test.

import { box, button, complaint, download, element } from "./dom.js";
import { fragmentOf } from "./link.js";
import { listing, listings, whole } from "./listing.js";
import { player } from "./player.js";
import { words } from "./words.js";

/** @import { Failed, Passed, ProblemFile, Ran, Remark, Tested } from "./types.js" */
/** @typedef {{ id: string, file: ProblemFile, runOn: (input: string) => void }} Page */

/** Of a failing input. The whole of it can be downloaded. */
const CHARACTERS_SHOWN = 10_000;

/** @param {string} text */
const paragraph = (text) => element("p", {}, text);

/** @param {Tested} tested @param {Page} page */
export function report({ verdict, finding, remarks }, page) {
  /** @param {string} text @param {string} kind */
  const heading = (text = words.verdicts[verdict], kind = verdict) =>
    element("p", { className: `verdict ${kind}` }, text);
  const said = remarks.map(remark);
  if ("Passed" in finding) return box("report", heading(), ...passed(finding.Passed), ...said);
  if ("Uncompiled" in finding) {
    return box(
      "report",
      heading(),
      listing(words.compilerSays, whole(finding.Uncompiled), "messages"),
      ...said,
    );
  }
  if ("Ran" in finding) {
    const success = finding.Ran.broken_rule === null ? words.rightHere : words.ended;
    return box(
      "report",
      verdict === "AC" ? heading(success, "Undecided") : heading(),
      ...ran(finding.Ran),
      ...said,
    );
  }
  const { showing } = finding.Failed;
  const replay =
    "Ok" in showing
      ? [element("strong", {}, words.rightAnswer(showing.Ok.case)), player(showing.Ok, page.file)]
      : [paragraph(words.broke(showing.Err))];
  return box("report", heading(), ...failed(finding.Failed, page), ...said, ...replay);
}

/** @param {Ran} ran */
function ran({ broken_rule, outputs, stderr, detail, time, memory }) {
  return [
    broken_rule !== null && complaint(words.notCompared(broken_rule)),
    box(
      "listings",
      ...listings(outputs),
      stderr.text !== "" && listing(words.stderr, stderr, "stderr"),
    ),
    detail !== "" && element("pre", { className: "detail", tabIndex: 0 }, detail),
    paragraph(words.took(time, memory)),
  ];
}

/** @param {Passed} passed */
function passed({ stages, cases, time, memory }) {
  const kinds = stages.map(({ stage, tests }) => words.stages[stage](tests));
  return [paragraph(words.passed(cases, kinds)), paragraph(words.usage(time, memory))];
}

/** @param {Failed} failed @param {Page} page */
function failed(failed, { id, runOn }) {
  const { input, outputs, showing } = failed;
  const href = fragmentOf({ source: { input }, case: "Ok" in showing ? showing.Ok.case : 1 });
  const shown = input.length > CHARACTERS_SHOWN ? `${input.slice(0, CHARACTERS_SHOWN)}\n…` : input;
  return [
    paragraph(words.failed(failed) + (failed.is_smallest ? "" : words.cutShort)),
    box("listings", listing(words.input, whole(shown), "input"), ...listings(outputs)),
    box(
      "row",
      button(words.runOnIt, () => runOn(input)),
      button(words.downloadInput, () => download(`${id}.in`, input)),
      href !== null && element("a", { href, className: "link" }, words.tryIt),
    ),
    element("pre", { className: "detail", tabIndex: 0 }, failed.detail),
  ];
}

/** The first line is sentences, and any others are quoted. @param {Remark} remark */
function remark({ kind, text }) {
  const [sentences = "", ...quoted] = text.split("\n");
  return box(
    `remark ${kind}`,
    element("strong", {}, words.remarks[kind]),
    sentences,
    quoted.length > 0 && element("pre", {}, quoted.join("\n")),
  );
}
