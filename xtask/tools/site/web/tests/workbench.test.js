import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  newVisitor,
  openEditor,
  openProblem,
  pageTest,
  press,
  putProgram,
  RIGHT,
  read,
  reportIn,
  slip,
  unreachable,
} from "./site.js";

pageTest(
  "a wide screen has the editor beside the statement, and a narrow one below",
  async (page) => {
    await openProblem(page, "hdu1429");
    await openEditor(page);
    const boxes = () =>
      Promise.all(["#task", ".editor"].map((it) => page.locator(it).boundingBox()));
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.evaluate(() => scrollTo(0, 0));
    const [task, editor] = await boxes();
    assert.ok(editor.x > task.x + task.width && editor.y < task.y);
    await page.setViewportSize({ width: 1600, height: 768 });
    assert.equal(await page.locator(".nav-chapters:visible").count(), 0);
    await page.setViewportSize({ width: 800, height: 768 });
    const [above, below] = await boxes();
    assert.ok(below.y > above.y + 768);
  },
);

describe("The workbench", () => {
  let page;
  let finish;
  let tool;
  before(async () => {
    ({ page, finish } = await newVisitor());
    await openProblem(page, "hdu1429");
    tool = await putProgram(
      page,
      slip(
        'printf("%d\\n", escape(start));',
        'fprintf(stderr, "rows=%d\\n", rows); printf("%d\\n", abs(escape(start)));',
      ),
    );
  });
  after(() => finish(/net::ERR|NetworkError/));

  async function run(input) {
    if (input) await page.getByLabel("Input for Run").fill(input);
    await press(tool, "Run");
    return reportIn(tool);
  }
  const listed = (name) => tool.locator(`.listing.${name} pre`).textContent();

  test("says what to do when the compiler cannot be downloaded", async () => {
    unreachable.add("compiler/");
    assert.match((await run()).text, /could not be downloaded. Check your connection/);
    unreachable.clear();
  });

  test("runs the example, with standard error and the first difference", async () => {
    const { result, text } = await run();
    assert.match(text, /^Wrong answer/);
    assert.equal(await listed("expected"), read("fixtures/hdu1429/example.out"));
    assert.match(await listed("stderr"), /^rows=\d+\nrows=/);
    assert.deepEqual(await result.locator("mark").allTextContents(), ["1\n", "-1\n"]);
  });

  test("gives no solved mark for one right answer, and says when the input has changed", async () => {
    assert.match((await run("2 3 9\n@*^\n...\n")).text, /^Right on this input/);
    assert.equal(await page.locator(".sidebar .solved").count(), 0);
    const warning = page.getByText("This result is for the old one");
    assert.ok(await warning.isHidden());
    await press(tool, "Example");
    assert.ok(await warning.isVisible());
  });

  test("runs an invalid input too, with nothing to compare", async () => {
    assert.match((await run("1 2 9\n@^\n")).text, /^The program has ended.*invalid: line 1/s);
    assert.deepEqual([await listed("got"), await tool.locator(".expected").count()], ["1\n", 0]);
  });

  test("says when the program was edited while it was tested", async () => {
    await putProgram(page, RIGHT);
    await press(tool, "Run");
    await page.locator(".cm-content").press("x");
    await reportIn(tool);
    assert.ok(await page.getByText("This result is for the old one").isVisible());
  });
});
