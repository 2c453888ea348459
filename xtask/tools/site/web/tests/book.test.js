import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { COLOURS, GROUNDS, THINGS } from "../src/looks.js";
import { address, openProblem, PROBLEMS, pageTest, press, read, SITE, tried } from "./site.js";

pageTest("the start page, the sidebar and the lessons have one order", async (page) => {
  await page.goto(address(""));
  await page.waitForURL(address("en/index.html"));
  const linksIn = (area) => page.locator(area).evaluateAll((links) => links.map((it) => it.href));
  const course = await linksIn(".course li a");
  assert.deepEqual(await linksIn(".sidebar .section a[href]"), course);
  const techniques = read("Cargo.toml")
    .match(/techniques = \[([^\]]*)/)[1]
    .match(/[\w-]+/g);
  assert.equal(new Set(course).size, techniques.length + PROBLEMS.length);
  const ids = course.flatMap((link) => link.match(/(?<=problems\/)\w+/) ?? []);
  const nextOf = (id) => read(`crates/${id}/README.md`).match(/Next problem: \[(\w+)/)?.[1];
  assert.deepEqual(ids.map(nextOf), [...ids.slice(1), undefined]);
  const second = await page.locator(".course").nth(1).innerText();
  assert.match(second, /0 of \d+ solved.*You learn: .*You need first: Breadth/s);
});

test("no page and no search result gives away a hint, a method or a solution", () => {
  const squeezed = (text) => text.replace(/<[^>]*>|&\w+;|[^\p{L}\p{N}]/gu, "");
  for (const [language, ending] of [
    ["en", ".md"],
    ["zh", ".zh.md"],
  ]) {
    const book = join(SITE, language);
    const pages = readdirSync(book, { recursive: true }).filter((name) => name.endsWith(".html"));
    const texts = new Map(pages.map((name) => [name, readFileSync(join(book, name), "utf8")]));
    const index = JSON.parse(gunzipSync(readFileSync(join(book, "search.json.bin"))));
    for (const id of PROBLEMS) {
      const [, hintsOn] = read(`crates/${id}/README${ending}`).split(/<details>(.*)\n## /s);
      const lines = hintsOn.split("\n").filter((line) => !/[[<]/.test(line));
      const secrets = lines.map(squeezed).filter((line) => line.length > 30);
      const whole = texts.get(`problems/${id}.html`);
      const found = index.filter((it) => it.address.includes(id)).map((it) => it.text);
      const open = squeezed(whole.replace(/<details.*?<\/details>/gs, "") + found.join(""));
      const inside = squeezed(whole);
      assert.ok(secrets.filter((line) => inside.includes(line)).length > 3, id);
      assert.deepEqual(
        secrets.filter((line) => open.includes(line)),
        [],
        id,
      );
    }
    for (const [name, html] of texts) {
      if (!/^(problems|techniques)\//.test(name)) continue;
      assert.doesNotMatch(html, /<details[^>]* open/, name);
      assert.doesNotMatch(html.replace(/<details.*?<\/details>/gs, ""), /(int|fn) main\(/, name);
    }
  }
});

pageTest(
  "a Chinese reader starts in Chinese",
  async (page) => {
    await page.goto(address(""));
    await page.waitForURL(address("zh/index.html"));
    assert.equal(await page.locator("main h1").innerText(), "搜索专题课程");
  },
  { locale: "zh-CN" },
);

pageTest("a statement is in both languages, with its hints folded", async (page) => {
  await openProblem(page, "hdu1429");
  assert.ok(await page.getByText("A prisoner is in a maze").isVisible());
  const hint = page.getByText("What is different the second time?");
  assert.ok(await hint.isHidden());
  await page.getByText("Hint 1").click();
  assert.ok(await hint.isVisible());

  await page.locator(".language").click();
  await page.waitForURL(address("zh/problems/hdu1429.html"));
  assert.ok(await page.getByText("囚犯被关在").isVisible());
  assert.match(await (await tried(page)).innerText(), /标程输出/);
  await page.locator("main").getByRole("link", { name: "English" }).click();
  await page.waitForURL(address("en/problems/hdu1429.html"));
  await tried(page);
});

pageTest("a link opens a solver, which is highlighted and can be downloaded", async (page) => {
  await openProblem(page, "hdu1429", "zh");
  const open = async (file, fold) => {
    await page.getByRole("link", { name: file, exact: true }).click();
    // A solver of several files shows its main.rs first.
    const code = page.locator(`#${fold} pre code`).first();
    await code.waitFor();
    assert.ok((await code.locator(".hljs-keyword").count()) > 10);
    return code.textContent();
  };
  const cpp = await open("textbook.cpp", "cpp-source");
  assert.match(cpp, /先捡钥匙再判重/);
  assert.doesNotMatch(cpp, /Take the key first/);
  for (const [file, fold] of [
    ["textbook.rs", "textbook-source"],
    ["src/main.rs", "fast-source"],
  ])
    assert.equal(await open(file, fold), read(`crates/hdu1429/${file}`).trimEnd());
  for (const name of ["hdu1429.rs", "hdu1429.c", "hdu1429-textbook.rs"]) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name }).click(),
    ]);
    assert.match(
      readFileSync(await file.path(), "utf8"),
      name.endsWith(".c") ? /int main/ : /fn main/,
    );
  }
});

pageTest("search finds English words, ids, and Chinese words inside a sentence", async (page) => {
  const searches = [
    ["en", "Search", "pushing BOXES", "problems/poj1475"],
    ["en", "Search", "hdu1429", "problems/hdu1429"],
    ["zh", "搜索", "看守 钥匙", "problems/hdu1429"],
    ["zh", "搜索", "hdu-1429", "problems/hdu1429"],
    ["zh", "搜索", "双向BFS", "techniques"],
    ["zh", "搜索", "IDA＊", "techniques"],
    ["zh", "搜索", "宽搜", "techniques/bfs"],
    ["zh", "搜索", "广搜", "techniques"],
    ["zh", "搜索", "推箱子", "problems/poj1475"],
  ];
  for (const [language, label, terms, found] of searches) {
    await page.goto(address(`${language}/index.html`));
    await press(page, label);
    await page.getByRole("searchbox").fill(terms);
    await page.locator(".search a").first().waitFor();
    const links = await page.locator(".search a").evaluateAll((all) => all.map((it) => it.href));
    assert.match(links.slice(0, 2).join(), new RegExp(`${language}/${found}`));
  }
});

test("each link, picture and search result leads somewhere", () => {
  const pages = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(".html"));
  const links = pages.flatMap((name) => {
    const found = readFileSync(join(SITE, name), "utf8").matchAll(
      /<[^>]* (?:href|src)="([^":]*)"/g,
    );
    return [...found].map(([, link]) => new URL(link, pathToFileURL(join(SITE, name))));
  });
  for (const language of ["en", "zh"]) {
    const index = join(SITE, language, "search.json.bin");
    const sections = JSON.parse(gunzipSync(readFileSync(index)));
    links.push(...sections.map((section) => new URL(section.address, pathToFileURL(index))));
  }
  assert.ok(links.length > 20 * PROBLEMS.length);
  const isBroken = (link) => {
    const [path, id] = [fileURLToPath(link), decodeURIComponent(link.hash.slice(1))];
    if (!existsSync(path) || !path.startsWith(SITE)) return true;
    return id !== "" && !id.includes("=") && !readFileSync(path, "utf8").includes(`id="${id}"`);
  };
  assert.deepEqual(links.filter(isBroken).map(String), []);
});

test("each look that metadata may name is drawn, and documented", () => {
  const variants = read("xtask/tools/common/src/catalogue/look.rs").match(/(?<=^ {4})\w+(?=,$)/gm);
  const names = variants.map((name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
  assert.deepEqual(Object.keys({ ...COLOURS, ...GROUNDS, ...THINGS }), names);
  assert.deepEqual(
    names.filter((name) => !read("docs/adding-a-problem.md").includes(`\`${name}\``)),
    [],
  );
});

test("the compiler comes with its licence", () => {
  const [version] = readdirSync(join(SITE, "compiler"));
  assert.match(
    readFileSync(join(SITE, "compiler", version, "LICENSE.txt"), "utf8"),
    /Apache License/,
  );
});
