// Recursion as deep as in the terminal. It also runs in Firefox, whose call stack differs.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { newVisitor, openProblem, press, putProgram, read, reportIn, testProgram } from "./site.js";

const FLOOD_FILL = read("xtask/tools/site/web/tests/programs/flood-fill.cpp");

describe("A deep recursion", () => {
  let page;
  let finish;
  before(async () => {
    ({ page, finish } = await newVisitor());
    await openProblem(page, "hdu4101");
  });
  after(() => finish());

  test("fills 300 x 300 cells, with the terminal's warning", async () => {
    const { text } = await testProgram(page, FLOOD_FILL);
    assert.match(text, /^Accepted.* maximal.*Warning: It needs more than 1.0 MB of stack/s);
    assert.doesNotMatch(text, /did not run/);
    assert.equal(await page.locator(".sidebar .solved").count(), 1);
  });

  test("keeps every kind of value, also through pointers and between functions", async () => {
    const tool = await putProgram(page, read("xtask/tools/site/web/tests/programs/deep-calls.cpp"));
    await page.getByLabel("Input for Run").fill("60000");
    await press(tool, "Run");
    const { result } = await reportIn(tool);
    const sum = (60000 * 60001) / 2;
    const expected = [sum, sum / 2, 30000, 60000, sum, 2 * 60000 + 3];
    assert.equal(await result.locator(".got pre").textContent(), `${expected.join("\n")}\n`);
  });

  test("is judged on the largest boards too, where a wrong one fails", async () => {
    const wrong = FLOOD_FILL.replace("if (isOpen)", "if (isOpen || rows * columns > 100 * 100)");
    const tool = await putProgram(page, wrong);
    await press(tool, "Test");
    await tool.getByText(/^Wrong answer on /).waitFor();
  });
});
