import assert from "node:assert/strict";
import { openEditor, openProblem, PROBLEMS, pageTest, read, served } from "./site.js";

for (const id of PROBLEMS) {
  pageTest(`${id} answers its example and replays it, in under 1 MB`, async (page) => {
    const manifest = read(`crates/${id}/Cargo.toml`);
    const example = `fixtures/${id}/${manifest.match(/^example = "(.*)"/m)?.[1] ?? "example"}`;
    served.length = 0;
    const tool = await openProblem(page, id);
    assert.equal(await tool.locator("textarea").inputValue(), read(`${example}.in`));
    const answer = await tool.locator(".answer pre").textContent();
    // Where several answers are right, `verify` holds ours to the checker.
    if (manifest.includes("checker = true")) assert.match(answer, /\w/);
    else assert.equal(answer, read(`${example}.out`));

    assert.ok(await tool.locator(".stage > :is(canvas, svg)").isVisible());
    // Within the page, since a key press from outside takes far longer than a step.
    const { shown, listed } = await tool
      .getByRole("group", { name: "Replay" })
      .evaluate((group) => {
        const player = group.closest(".tool");
        const listed = [...player.querySelectorAll(".player li")]
          .slice(1)
          .map((it) => it.textContent);
        const step = () => {
          group.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
          return player.querySelector(".caption").textContent;
        };
        return { shown: listed.map(step), listed };
      });
    assert.deepEqual(shown, listed);
    assert.match(await tool.locator(".ending").innerText(), /Answer:/);

    await openEditor(page);
    const bytes = served.reduce((sum, file) => sum + file.size, 0);
    assert.ok(bytes < 1_000_000, `${bytes} bytes`);
  });
}
