import assert from "node:assert/strict";
import { address, openProblem, pageTest, press, read, tried } from "./site.js";

const MARKUP = "<script>window.hacked=1</script><img/src=x/onerror=window.hacked=1>";

async function answer(page, input) {
  await page.locator("#try-tool textarea").fill(input);
  await press(page, "Answer");
  return tried(page);
}
const printed = (tool) => tool.locator(".answer pre").textContent();

pageTest("a replay steps, plays and pauses, by mouse and by keyboard", async (page) => {
  await page.clock.install();
  const tool = await openProblem(page, "hdu1429");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const caption = () => tool.locator(".caption strong").innerText();
  const board = () => tool.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());
  const start = await board();
  await press(tool, "Step");
  assert.equal(await caption(), "1. west");
  assert.notEqual(await board(), start);
  await press(tool, "Back");
  assert.equal(await board(), start);
  await tool.getByRole("slider").fill("3");
  assert.equal(await caption(), "3. south");

  await tool.locator(".stage canvas").click();
  for (const [key, expected] of [
    ["ArrowLeft", "2. south"],
    ["End", "8. east"],
    ["Home", "0. start"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await caption(), expected);
  }
  await page.keyboard.press("Space");
  await page.clock.runFor(1300);
  await press(tool, "Pause");
  await page.clock.runFor(5000);
  assert.equal(await caption(), "2. south");
  await press(tool, "Play");
  await page.clock.runFor(60_000);
  assert.equal(await caption(), "8. east");
  assert.equal(page.url(), address("en/problems/hdu1429.html"));
});

pageTest("an invalid input is refused, and its line is named and selected", async (page) => {
  await openProblem(page, "hdu1429");
  const tool = await answer(page, "2 2 9\n@.\n.k\n");
  assert.match(await tool.locator(".complaint").innerText(), /invalid: line 3: /);
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  assert.equal(await tool.locator("textarea").evaluate(selected), ".k");
  assert.match(await (await answer(page, "")).innerText(), /at least one case/);
});

pageTest("a link reproduces a typed input, a generated one, and a fixture's case", async (page) => {
  const follow = async (tool) => {
    const [link, before] = [
      await tool.locator(".link").evaluate((it) => it.href),
      await tool.locator(".result").innerText(),
    ];
    const input = await tool.locator("textarea").inputValue();
    await page.goto(address("en/index.html"));
    await page.goto(link);
    assert.equal(await (await tried(page)).locator("textarea").inputValue(), input);
    assert.equal(await tool.locator(".result").innerText(), before);
    return input;
  };
  const tool = await openProblem(page, "hdu1429");
  await tool.getByRole("spinbutton").fill("2");
  await tool.getByRole("spinbutton").press("Enter");
  await tool.getByText("Answer: -1").waitFor();
  assert.equal(await follow(await tried(page)), read("fixtures/hdu1429/example.in"));

  assert.equal(await printed(await answer(page, "2 3 9\n@*^\n...")), "4\n");
  await follow(tool);

  await tool.getByLabel("Size").selectOption("Max");
  await tool.getByLabel("Shape").selectOption("open-rooms");
  await press(tool, "Generate");
  assert.match(await follow(await tried(page)), /^20 20 /);
});

pageTest("a lesson's counterexample opens in the tool", async (page) => {
  await openProblem(page, "poj1475");
  await page.locator("#method-text summary").first().click();
  const link = page.locator('main a[href*=".html#fixture="]').first();
  const name = await link.innerText();
  await link.click();
  await page.waitForFunction(
    (name) => document.querySelector("#try-tool select").value === name,
    name,
  );
  assert.equal(
    await (await tried(page)).locator("textarea").inputValue(),
    read(`fixtures/poj1475/${name}.in`),
  );
});

pageTest("markup in an input or a link stays text", async (page) => {
  for (const field of ["input", "fixture"]) {
    await page.goto(address("en/index.html"));
    await page.goto(address(`en/problems/hdu1429.html#${field}=${encodeURIComponent(MARKUP)}`));
    assert.match(await page.locator("#try-tool .complaint").innerText(), /<script>window/);
  }
  assert.match(
    await (await answer(page, MARKUP)).locator(".complaint").innerText(),
    /<script>window/,
  );
  assert.equal(await page.locator("#try-tool :is(script, img)").count(), 0);
  assert.equal(await page.evaluate(() => window.hacked), undefined);
});

pageTest(
  "a file as Windows saves it is answered, and one that cannot be is refused",
  async (page) => {
    const tool = await openProblem(page, "hdu1429");
    const open = (buffer) =>
      tool
        .locator("input[type=file]")
        .setInputFiles({ name: "a.in", mimeType: "text/plain", buffer });
    await open(Buffer.from("\ufeff2 3 9\r\n@*^\r\n...\r\n\u001a"));
    await tool.getByText("Answer: 4").waitFor();
    assert.equal(await printed(tool), "4\n");
    await open(Buffer.from("2 3 9\r\n", "utf16le"));
    await tool.getByText("is not plain text").waitFor();
    await open(Buffer.from("\ufeff2 2 9\r\n@^\r\n..\r\n", "utf16le"));
    await tool.getByText("Answer: 1").waitFor();
    await open(Buffer.alloc(9 << 20, "1"));
    await tool.getByText("over 8 MB").waitFor();
  },
);

pageTest("an input that takes long can be stopped, and the next one is answered", async (page) => {
  const tool = await openProblem(page, "hdu3295");
  await tool
    .locator("textarea")
    .fill(read("fixtures/hdu3295/relaxed-game-is-shorter.in").repeat(20));
  await press(tool, "Answer");
  await press(tool, "Stop");
  assert.match(await (await tried(page)).locator(".result").innerText(), /Stopped\.$/);
  await tool.getByLabel("Pick a fixture").selectOption("example");
  assert.equal(await printed(await tried(page)), read("fixtures/hdu3295/example.out"));
});

pageTest("the link is copied, and typing takes the old answer away", async (page) => {
  const tool = await openProblem(page, "hdu1429");
  await tool.locator(".link").click();
  await tool.locator("textarea").fill("");
  assert.equal(await tool.locator(".result").innerText(), "");
  await tool.locator("textarea").press("Control+v");
  assert.equal(await tool.locator("textarea").inputValue(), page.url());
});

pageTest("the answer does not wait for the replay", async (page) => {
  await page.goto(address("en/problems/hdu3295.html#seed=784833&size=Max&shape="));
  await page
    .locator("#try-tool .result", { hasText: "Working out the steps" })
    .locator(".answer")
    .waitFor();
});

pageTest("only the start of a large input is laid out, and all of it is answered", async (page) => {
  const tool = await openProblem(page, "hdu3766");
  const area = tool.locator("textarea");
  await area.evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `${"1 2\r\n".repeat(20_000)}END\r\n`);
    area.select();
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  assert.ok((await area.inputValue()).length < 10_000);
  await press(tool, "Answer");
  await (await tried(page)).getByText("19800 lines not shown").waitFor();
  await press(tool, "Clear");
  await area.fill("2 2\nEND");
  await press(tool, "Answer");
  assert.equal(await printed(await tried(page)), "4\n");
});

pageTest("a legend says what the cells and the colours mean", async (page) => {
  const legend = async (...place) =>
    (await openProblem(page, ...place)).locator(".legend span").allInnerTexts();
  assert.deepEqual(
    (await legend("poj1475", "zh")).sort(),
    ["人 (S)", "目标 (T)", "箱子 (B)", "这一步", "障碍"].sort(),
  );
  assert.ok((await legend("hdu2485")).includes("taken out"));
});
