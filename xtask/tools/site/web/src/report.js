// The result of a test.

import { box, button, download, element, listing } from "./dom.js";
import { fragmentOf } from "./link.js";
import { player } from "./player.js";
import { words } from "./words.js";

/** @import { Failed, Looks, Passed, Remark, Tested } from "./types.js" */

/** Of a failing input. The whole of it can be downloaded. */
const CHARACTERS_SHOWN = 10_000;

/** @param {string} text */
const paragraph = (text) => element("p", {}, text);

/** @param {Tested} tested @param {string} id @param {Looks} looks */
export function report({ verdict, finding, remarks }, id, looks) {
  const heading = element("p", { className: `verdict ${verdict}` }, words.verdicts[verdict]);
  const said = remarks.map(remark);
  if ("Passed" in finding) return box("report", heading, ...passed(finding.Passed), ...said);
  if ("Uncompiled" in finding) {
    return box(
      "report",
      heading,
      listing(words.compilerSays, finding.Uncompiled, "messages"),
      ...said,
    );
  }
  const { showing } = finding.Failed;
  const replay =
    "Ok" in showing
      ? [element("strong", {}, words.rightAnswer(showing.Ok.case)), player(showing.Ok, looks)]
      : [paragraph(words.broke(showing.Err))];
  return box("report", heading, ...failed(finding.Failed, id), ...said, ...replay);
}

/** @param {Passed} passed */
function passed({ stages, cases, time, memory }) {
  const kinds = stages.map(({ stage, tests }) => words.stages[stage](tests));
  return [paragraph(words.passed(cases, kinds)), paragraph(words.usage(time, memory))];
}

/** @param {Failed} failed @param {string} id */
function failed(failed, id) {
  const { input, expected, got, showing } = failed;
  const href = fragmentOf({ source: { input }, case: "Ok" in showing ? showing.Ok.case : 1 });
  const shown = input.length > CHARACTERS_SHOWN ? `${input.slice(0, CHARACTERS_SHOWN)}\n…` : input;
  return [
    paragraph(words.failed(failed) + (failed.is_smallest ? "" : words.cutShort)),
    box(
      "listings",
      listing(words.input, shown, "input"),
      expected !== null && listing(words.expected, expected || words.nothing, "expected"),
      got !== null && listing(words.got, got || words.nothing, "got"),
    ),
    box(
      "row",
      button(words.downloadInput, () => download(`${id}.in`, input)),
      href !== null && element("a", { href, className: "link" }, words.tryIt),
    ),
    element("pre", { className: "detail" }, failed.detail),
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
