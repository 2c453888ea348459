// Programs that would freeze a page.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  HASTY,
  newVisitor,
  openProblem,
  press,
  putProgram,
  runProgram,
  testProgram,
} from "./site.js";

describe("A runaway program", () => {
  let page;
  let finish;
  before(async () => {
    ({ page, finish } = await newVisitor());
    await openProblem(page, "hdu1195");
  });
  after(() => finish());

  const runaways = [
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
      assert.match((await runProgram(page, source, "a.c")).text, verdict);
    });
  }

  test("the page answers while a program runs, and Stop ends it", async () => {
    const tool = await putProgram(page, "int main() { for (;;); }", "a.c");
    await press(tool, "Test");
    await tool.getByText(/^1\/\d+ example/).waitFor();
    await press(page.locator("#try-tool"), "Step");
    assert.match(await page.locator("#try-tool .caption").innerText(), /^1\. /);
    await press(tool, "Stop");
    await tool.getByText("Stopped.").waitFor();
    assert.match((await runProgram(page, "int main() { return 3; }", "a.c")).text, /status 3/);
  });

  test("debug prints are named as the cause of a broken limit", async () => {
    await openProblem(page, HASTY);
    const source =
      '#include <stdio.h>\nint main() { for (int i = 0; i < 2e9; i++) fprintf(stderr, "%60d", i); }';
    assert.match(
      (await testProgram(page, source, "a.c")).text,
      /limit exceeded.*Cause: .*debug prints/s,
    );
  });
});
