// One visitor tests many programs, so that the compiler is downloaded once.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  newVisitor,
  openProblem,
  press,
  putProgram,
  RIGHT,
  reportIn,
  runProgram,
  served,
  slip,
  testProgram,
  tried,
} from "./site.js";

describe("Test my program", () => {
  let page;
  let finish;
  before(async () => {
    ({ page, finish } = await newVisitor());
  });
  after(() => finish());

  async function judge(id, source, name) {
    if (!page.url().includes(id)) await openProblem(page, id);
    return testProgram(page, source, name);
  }
  const listed = (result, name) => result.locator(`.listing.${name} pre`).textContent();

  test("a right program is accepted and marked, with a compiler that is downloaded once", async () => {
    const downloads = () => served.filter(({ path }) => path.startsWith("compiler/")).length;
    await openProblem(page, "hdu1429");
    await putProgram(page, RIGHT);
    assert.equal(downloads(), 0);
    const bar = page.getByText("Loading the compiler").waitFor();
    const { text } = await judge("hdu1429", RIGHT);
    await bar;
    assert.doesNotMatch(text, /Warning/);
    assert.match(
      text,
      /^Accepted\s+It passes \d{4} cases.* fixtures, 5 small, 5 medium, 5 maximal, 105 of stress/,
    );
    assert.match(await page.locator(".sidebar .solved").textContent(), /HDU 1429/);

    const first = downloads();
    await page.reload();
    assert.match((await runProgram(page, RIGHT)).text, /^Right on this input/);
    assert.equal(downloads(), first);
  });

  test("a wrong program gets its smallest input, and a replay", async () => {
    const { result, text } = await judge(
      "hdu1429",
      slip("minutes >= deadline", "minutes > deadline"),
    );
    assert.match(text, /^Wrong answer/);
    const input = await listed(result, "input");
    const [, deadline] = input.match(/^\d \d (\d)\n(.{2,4}\n){2,3}$/);
    assert.equal(await listed(result, "expected"), "-1\n");
    assert.equal(await listed(result, "got"), `${deadline}\n`);
    assert.deepEqual(await result.locator("mark").allTextContents(), [`${deadline}\n`, "-1\n"]);
    assert.ok(await result.locator(".stage canvas").isVisible());
    await result.locator(".link").click();
    await page.waitForFunction(
      (input) => document.querySelector("#try-tool textarea").value === input,
      input,
    );
    assert.equal(await listed(await tried(page), "answer"), "-1\n");

    await press(page, "Run on this input");
    assert.equal(await page.getByLabel("Input for Run").inputValue(), input);
    assert.match((await reportIn(page.locator("#test-tool"))).text, /^Wrong answer.*It took/s);
  });

  test("a cause is named where an experiment shows it", async () => {
    const causes = [
      [
        slip("memset(visited, 0, sizeof visited);", ""),
        /Cause: .*state is left over between cases/,
      ],
      [
        slip("int main() {", 'int main() { freopen("in.txt", "r", stdin);'),
        /Cause: It reads or writes a file.*line 50/s,
      ],
      [
        slip("return -1;", "return -1 / (rows - rows % 99);"),
        /^Runtime error.*a division by zero.*Cause: .*line 47/s,
      ],
      [slip("maze[21][21]", "maze[3][21]"), /an index is outside its array.*line \d+: /s],
    ];
    for (const [source, cause] of causes)
      assert.match((await judge("hdu1429", source)).text, cause);
  });

  test("code for an old compiler, or for GCC's library, is taken", async () => {
    const old = slip(
      "int main() {",
      "void main() { char word[9]; if (rows) gets(word); __int64 wide;",
    ).replaceAll("return 0;", "return;");
    assert.match((await runProgram(page, old)).text, /^Right.*as an old compiler would/s);
    const gcc = `#include <bits/stdc++.h>
      struct Pair { int a; bool operator<(Pair &other) { return a < other.a; } } pairs[2];
      ${slip('printf("%d\\n", escape(start));', "sort(pairs, pairs + 2); cout << escape(start) * __gcd(2, 3) << endl;")}`;
    assert.match((await runProgram(page, gcc)).text, /^Right.*comparison made `const`/s);
  });

  test("large static arrays are taken, and cost only what is touched", async () => {
    const source = slip(
      "State line[20 * 20 * 1024];",
      "State line[12000000]; int table[4000000] = {1};",
    );
    assert.match(
      (
        await runProgram(
          page,
          source.replace("escape(start));", "escape(start) * table[rows / 99]);"),
        )
      ).text,
      /^Right on this input.* about \d\.\d MB/s,
    );
  });

  test("markup that a program prints, or that a compiler quotes, stays text", async () => {
    const markup = "<script>window.hacked=1</script><img src=x onerror=window.hacked=1>";
    const { result } = await runProgram(
      page,
      `#include <stdio.h>\nint main() { puts("${markup}"); }`,
      "a.c",
    );
    assert.equal(await listed(result, "got"), `${markup}\n`);
    assert.equal(await result.locator("script, img").count(), 0);
    const { text } = await runProgram(page, `#error ${markup}`, "a.c");
    assert.ok(text.startsWith("Compile error") && text.includes(markup));
    assert.equal(await page.evaluate(() => window.hacked), undefined);
  });

  test("a program that the terminal may fail gets no solved mark", async () => {
    await page.evaluate(() => localStorage.clear());
    const doubts = [
      [
        slip("    if (row < 0 ||", "    if (maze[row][col] == '*' || row < 0 ||"),
        /an index is outside its array.*line 20: /s,
      ],
      [
        slip("int main() {", "char big[40 << 20]; int main() {").replace(
          "State start =",
          "if (deadline == 10 && !big[cols]) memset(big, 1, sizeof big); State start =",
        ),
        /the statement allows .* and 32.0 MB/,
      ],
    ];
    for (const [source, warning] of doubts) {
      const { text } = await judge("hdu1429", source);
      assert.match(text, /^Right answers, but it may fail on a judge/);
      assert.match(text, warning);
    }
    assert.equal(await page.locator(".sidebar .solved").count(), 0);
  });

  test("a compile error points at its line", async () => {
    await press(await putProgram(page, slip("State to = now;", "State to = nwo;")), "Test");
    await page.locator(".diagnostics li").waitFor();
    assert.match(
      await page.locator(".diagnostics").innerText(),
      /^Line 35 use of undeclared identifier 'nwo'/,
    );
    await press(page, "Line 35");
    assert.match(
      await page
        .locator(".cm-lintRange-error")
        .first()
        .locator("xpath=ancestor::div[1]")
        .innerText(),
      /nwo/,
    );
  });

  test("on a Chinese page the whole report is in Chinese", async () => {
    await openProblem(page, "hdu1429", "zh");
    const { text } = await testProgram(page, slip("maze[21][21]", "maze[3][21]"));
    assert.match(text, /数组下标越界/);
    assert.doesNotMatch(text.replace(/^第 \d+ 行：.*/gm, ""), /[a-z]{2,} [a-z]{2,}/);
  });
});
