// Pages as different readers meet them.

import assert from "node:assert/strict";
import { describe } from "node:test";
import axe from "axe-core";
import { address, openEditor, openProblem, pageTest, press, tried } from "./site.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly }), runOnly);
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((it) => `${id}: ${it.html.slice(0, 100)} ${it.any[0]?.message}`),
  );
}

for (const colorScheme of ["light", "dark"]) {
  describe(`In the ${colorScheme} theme`, () => {
    pageTest(
      "the accessibility check passes on each kind of page",
      async (page) => {
        await page.goto(address("zh/index.html"));
        await press(page, "搜索");
        await page.getByRole("searchbox").fill("BFS");
        await page.locator(".search a").first().waitFor();
        const found = await violations(page);
        await page.keyboard.press("Escape");
        found.push(...(await violations(page)));
        await page.goto(address("en/techniques/a-star.html"));
        await page.locator(".panel").first().waitFor();
        found.push(...(await violations(page)));
        await openProblem(page, "hdu2485");
        await (await openEditor(page))
          .locator(".cm-content")
          .fill('#include <a>\nint a = 1; // "b"');
        await page.locator("#cpp-source summary").click();
        await page.getByText("All steps").click();
        found.push(...(await violations(page)));
        assert.deepEqual(found, []);
      },
      { colorScheme },
    );
  });
}

pageTest(
  "on a phone a diagram's labels can be read, and only the diagram scrolls sideways",
  async (page) => {
    for (const name of ["techniques/a-star", "techniques/dfs-pruning", "problems"]) {
      await page.goto(address(`en/${name}.html`));
      const { scales, cells, overflow } = await page.evaluate(() => ({
        scales: [...document.querySelectorAll("main img")]
          .filter((it) => it.width)
          .map((it) => it.width / it.naturalWidth),
        cells: [...document.querySelectorAll("td")]
          .filter((it) => it.textContent.length > 20)
          .map((it) => it.offsetWidth),
        overflow: document.documentElement.scrollWidth - innerWidth,
      }));
      assert.ok(scales.length + cells.length > 0);
      assert.ok(
        Math.min(...scales) > 0.75 && Math.min(...cells) > 110 && overflow <= 0,
        `${name} ${scales} ${Math.min(...cells)}`,
      );
    }
  },
  { viewport: { width: 375, height: 667 } },
);

pageTest(
  "the place that a link points to stays, as the tools arrive and in the other language",
  async (page) => {
    const top = async () => Math.round((await page.locator("#solution").boundingBox()).y);
    await page.goto(address("en/problems/hdu1429.html#test"));
    await tried(page);
    await page.locator(".cm-content").waitFor();
    await page.waitForFunction(
      () => document.querySelector("#test").getBoundingClientRect().top < 100,
    );

    await page.locator("#method-text > summary").click();
    await page.locator("#solution").evaluate((heading) => heading.scrollIntoView());
    const before = await top();
    await page.locator(".language").evaluate((link) => link.click());
    await page.waitForURL(address("zh/problems/hdu1429.html"));
    await tried(page);
    await page.waitForFunction(
      (y) => Math.abs(document.querySelector("#solution").getBoundingClientRect().top - y) < 60,
      before,
    );
    assert.ok(await page.locator("#method-text").evaluate((fold) => fold.open));
  },
  { viewport: { width: 800, height: 600 } },
);
