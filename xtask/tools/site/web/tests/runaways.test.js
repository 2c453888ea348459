// Programs that would freeze a page.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { newVisitor, openProblem, press, putProgram, testProgram } from "./site.js";

describe("A runaway program", () => {
  let page;
  let finish;
  before(async () => {
    ({ page, finish } = await newVisitor());
    await openProblem(page, "hdu1195");
  });
  after(() => finish());

  const runaways = [
    ["an endless loop", "for (;;);", /^Time limit exceeded/],
    [
      "a flood of output",
      "static char text[1 << 16]; for (;;) fwrite(text, 1, sizeof text, stdout);",
      /^Output limit exceeded/,
    ],
    [
      "a deep recursion",
      "volatile int depth = main(); return depth + 1;",
      /^Runtime error.*a stack overflow/s,
    ],
    [
      "a huge local array",
      "volatile char big[1 << 27]; big[0] = 1; return puts((char *)big);",
      /^Runtime error.*a stack overflow/s,
    ],
    [
      "a huge allocation",
      "char *volatile big = malloc(2000000000); big[0] = 1;",
      /^Memory limit exceeded/,
    ],
    [
      "a leak",
      "for (;;) { char *volatile more = malloc(4000); more[0] = 1; }",
      /^Memory limit exceeded/,
    ],
  ];
  for (const [name, body, verdict] of runaways) {
    test(`${name} gets a verdict`, async () => {
      const source = `#include <stdio.h>\n#include <stdlib.h>\nint main() { ${body} }`;
      assert.match((await testProgram(page, source, "a.c")).text, verdict);
    });
  }

  test("the page answers while a program runs, and Stop ends it", async () => {
    const tool = await putProgram(page, "int main() { for (;;); }", "a.c");
    await press(tool, "Test");
    await tool.getByText("Time limit exceeded on example").waitFor();
    await press(page.locator("#try-tool"), "Step");
    assert.match(await page.locator("#try-tool .caption").innerText(), /^1\. /);
    await press(tool, "Stop");
    await tool.getByText("Stopped.").waitFor();
    assert.match((await testProgram(page, "int main() { return 3; }", "a.c")).text, /status 3/);
  });
});
