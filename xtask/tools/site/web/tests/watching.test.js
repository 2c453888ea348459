import assert from "node:assert/strict";
import { address, pageTest, press } from "./site.js";

async function openViewer(page, technique, language = "en") {
  await page.goto(address(`${language}/techniques/${technique}.html#watch`));
  await page.locator(".panel").first().waitFor();
  return page.locator(".panel").all();
}
const conclusion = (panel) => panel.getByRole("status").innerText();
const expanded = async (panel) =>
  Number((await panel.locator(".counts").innerText()).match(/\d+/)[0]);

pageTest("two searches go step by step, with their frontiers and counts", async (page) => {
  const [bfs, bidirectional] = await openViewer(page, "bidirectional");
  assert.ok((await expanded(bidirectional)) < (await expanded(bfs)));
  assert.equal(await bfs.locator(".path").count(), 11);
  await page.getByRole("slider").fill("0");
  await press(page, "Step");
  assert.equal(await bfs.locator(".counts").innerText(), "Expanded: 1. In the queue: 4.");
  await press(page, "Step");
  assert.equal(await bfs.locator(".frontier").count(), 6);
  assert.equal(await bidirectional.locator(".frontier.Backward").count(), 4);
  assert.equal(await conclusion(bfs), "");
});

pageTest("the maze is edited by mouse and by keyboard", async (page) => {
  const [bfs, other] = await openViewer(page, "bfs");
  for (const row of [1, 2, 6])
    await other.getByRole("button", { name: `floor (${row}, 6)` }).click();
  assert.match(await conclusion(bfs), /costs 12/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.equal(await conclusion(bfs), "Right: there is no path.");
  await page.getByLabel("Draw").first().selectOption("G");
  await bfs.getByRole("button", { name: "floor (4, 1)" }).click();
  assert.match(await conclusion(other), /^Right: the path costs 2,/);
});

pageTest("an overestimate and a dropped key give wrong answers", async (page) => {
  const [dijkstra, aStar] = await openViewer(page, "a-star");
  assert.equal(await conclusion(aStar), await conclusion(dijkstra));
  await aStar.getByLabel("Overestimate").check();
  assert.equal(await conclusion(aStar), "Wrong: the path costs 20, but one costs 12.");

  const [whole, forgetful] = await openViewer(page, "bitmask-states", "zh");
  assert.match(await conclusion(whole), /^正确/);
  assert.match(await conclusion(forgetful), /^错了：它认为无解/);
});

pageTest("IDA* raises its limit until that is the answer", async (page) => {
  const [aStar, idaStar] = await openViewer(page, "ida-star");
  const limit = async () => (await idaStar.locator(".counts").innerText()).match(/Limit: (\d+)/)[1];
  assert.equal(await limit(), (await conclusion(aStar)).match(/\d+/)[0]);
  await page.getByRole("slider").fill("1");
  assert.equal(await limit(), "8");
});
