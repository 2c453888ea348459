import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address, openEditor, openProblem, pageTest, press, putProgram } from "./site.js";

const KEY = "gridkit-work-1";
const entry = (draft, solved = false) => ({ draft, language: "Cpp", solved });
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage[key]).problems, KEY);
const load = (page, text) =>
  page
    .locator(".backup input")
    .setInputFiles({ name: "work.json", mimeType: "text/plain", buffer: Buffer.from(text) });
const saved = (problems, format = 1) => JSON.stringify({ format, problems });

async function type(page, id, text) {
  await openProblem(page, id);
  await (await openEditor(page)).locator(".cm-content").fill(text);
  await page.waitForFunction(([key, text]) => localStorage[key]?.includes(text), [KEY, text]);
}

pageTest("a draft survives a reload, and a change of language", async (page) => {
  await type(page, "hdu1429", "int s; // 草稿 </script>");
  await page.getByLabel("Language").selectOption("C");
  await page.reload();
  assert.equal(
    await (await openEditor(page)).locator(".cm-content").innerText(),
    "int s; // 草稿 </script>",
  );
  assert.equal(await page.getByLabel("Language").inputValue(), "C");
  await openProblem(page, "hdu1429", "zh");
  assert.match(await (await openEditor(page)).locator(".cm-content").innerText(), /草稿/);
});

pageTest("two tabs keep each other's drafts", async (page) => {
  await type(page, "hdu1429", "first");
  const other = await page.context().newPage();
  await type(other, "hdu1195", "second");
  await type(other, "hdu1429", "third");
  await page.locator(".cm-content", { hasText: "third" }).waitFor();
  assert.deepEqual(await stored(page), { hdu1429: entry("third"), hdu1195: entry("second") });
});

pageTest("a dropped file takes the draft's place, and that can be undone", async (page) => {
  await type(page, "hdu1429", "mine");
  await page.reload();
  const editor = (await openEditor(page)).locator(".cm-content");
  const drop = async (name, text) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await editor.dispatchEvent("drop", { dataTransfer });
  };
  await drop("a.py", "print(1)");
  await page.getByText("only C and C++").waitFor();
  await drop("a.cpp", "i\0n\0t\0");
  await page.getByText("is not plain text").waitFor();
  await drop("a.c", "dropped");
  await page.getByText("a.c took the place of your draft").waitFor();
  assert.deepEqual(await stored(page), { hdu1429: { ...entry("dropped"), language: "C" } });
  await editor.press("Control+z");
  assert.equal(await editor.innerText(), "mine");
});

pageTest("a file in GBK keeps its comments", async (page) => {
  await openProblem(page, "hdu1429");
  const gbk = Buffer.from("2f2f20b9e3cbd10d0a696e74206e3b", "hex");
  await putProgram(page, gbk);
  assert.equal((await stored(page)).hdu1429.draft, "// 广搜\nint n;");
});

pageTest("work goes to a file and comes back", async (page) => {
  await type(page, "hdu1429", "mine");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save to a file")]);
  const text = readFileSync(await file.path(), "utf8");
  assert.deepEqual(JSON.parse(text), { format: 1, problems: { hdu1429: entry("mine") } });

  await page.evaluate(() => localStorage.clear());
  await page.goto(address("en/index.html"));
  await load(page, `\ufeff${text.replace("false", "true").replaceAll("\n", "\r\n")}`);
  await page.getByText("1 solved, 1 draft.").waitFor();
  assert.match(await page.locator(".course .solved").innerText(), /HDU 1429/);
});

pageTest("a file replaces a draft only with consent", async (page) => {
  await type(page, "hdu1429", "mine");
  const file = saved({ hdu1429: entry("theirs", true), hdu1195: entry("new") });
  await load(page, file);
  await page.getByText("2 drafts").waitFor();
  assert.deepEqual(await stored(page), { hdu1429: entry("mine", true), hdu1195: entry("new") });
  await type(await page.context().newPage(), "hdu1195", "meanwhile");
  await page.waitForFunction((key) => localStorage[key].includes("meanwhile"), KEY);
  await press(page, "Replace mine");
  await page.locator(".cm-content", { hasText: "theirs" }).waitFor();
  assert.deepEqual(await stored(page), {
    hdu1429: entry("theirs", true),
    hdu1195: entry("meanwhile"),
  });
});

pageTest("a file that is not ours changes nothing, and the page says why", async (page) => {
  await type(page, "hdu1429", "mine");
  const files = [
    ["int main() {}", "not a file that this site saved"],
    [saved({}, 2), "format 2"],
    [saved({ hdu1195: entry("new"), "<b>x</b>": null }), "entry for <b>x</b> is damaged"],
  ];
  for (const [text, reason] of files) {
    await load(page, text);
    await page.getByText(reason).waitFor();
    assert.deepEqual(await stored(page), { hdu1429: entry("mine") });
  }
});

pageTest(
  "storage that cannot be read is kept, and stops neither saving nor loading",
  async (page) => {
    await openProblem(page, "hdu1429");
    await page.evaluate((key) => localStorage.setItem(key, "{cut off"), KEY);
    await (await openEditor(page)).locator(".cm-content").fill("mine");
    await page.getByText("The browser did not save this").waitFor();
    assert.equal(await page.evaluate((key) => localStorage[key], KEY), "{cut off");

    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save to a file"),
    ]);
    assert.deepEqual(JSON.parse(readFileSync(await file.path())).problems, {
      hdu1429: entry("mine"),
    });
    await load(page, saved({ hdu1195: entry("backup") }));
    await page.getByText("is loaded").waitFor();
    assert.deepEqual(await stored(page), { hdu1429: entry("mine"), hdu1195: entry("backup") });
    assert.ok(await page.evaluate(() => Object.values(localStorage).includes("{cut off")));
  },
);
