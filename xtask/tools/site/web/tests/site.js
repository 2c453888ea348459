// The built site in a browser, served from a sub-path by a server that knows nothing of it.
//
// SITE names the folder of a built site. The browser is Chromium, or Firefox if BROWSER is `firefox`.
// CHROMIUM and FIREFOX name their programs, if those are not on PATH.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../../..", import.meta.url));
export const SITE = process.env.SITE ?? join(ROOT, "site");
export const PROBLEMS = readdirSync(join(ROOT, "crates"));
export const read = (path) => readFileSync(join(ROOT, path), "utf8");

const PREFIX = "/%E8%AF%BE%20class/2/";
// Not `localhost`: a classroom's server is no secure context, and browsers then offer less.
const HOST = "classroom.test";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const FLAGS = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  // Each new window would load these parts of the browser's own interface.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,InitialWebUI",
  // A test is over before it would pay to optimise the compiler.
  "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
];

/** No verdict may depend on the machine's speed. This problem is for programs that never end. */
export const HASTY = "hdu1226";

function withTimeLimit(path, bytes) {
  const file = JSON.parse(gunzipSync(bytes));
  file.problem.limits.time = path.includes(HASTY)
    ? { secs: 0, nanos: 2e8 }
    : { secs: 30, nanos: 0 };
  return gzipSync(JSON.stringify(file));
}

/** Each file that was sent, with its size. Nothing is compressed or cached on the way. */
export const served = [];
/** The server breaks the connection for the files whose paths start with one of these. */
export const unreachable = new Set();
const server = createServer(async (request, response) => {
  const path = decodeURIComponent(request.url.slice(PREFIX.length)) || "index.html";
  if ([...unreachable].some((start) => path.startsWith(start))) return response.destroy();
  const bytes = await readFile(join(SITE, path)).catch(() => null);
  if (!bytes || !request.url.startsWith(PREFIX)) return response.writeHead(404).end();
  served.push({ path, size: bytes.length });
  response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
  response.end(path.endsWith("problem.json.bin") ? withTimeLimit(path, bytes) : bytes);
});
let browser;

export const address = (path) => `http://${HOST}:${server.address().port}${PREFIX}${path}`;

function launch() {
  const onPath = (...names) =>
    names
      .flatMap((name) => process.env.PATH.split(delimiter).map((it) => join(it, name)))
      .find(existsSync);
  if (process.env.BROWSER !== "firefox") {
    return chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: FLAGS,
    });
  }
  return firefox.launch({
    // This drives Mozilla's own build, through WebDriver BiDi.
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr"),
    firefoxUserPrefs: { "network.dns.localDomains": HOST, "network.proxy.type": 0 },
  });
}

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await launch();
});
after(async () => {
  await browser?.close();
  server.close();
});

/** A page in a new profile. `finish` fails on a console error, or a request outside the site. */
export async function newVisitor(options) {
  const context = await browser.newContext({ viewport: { width: 1000, height: 720 }, ...options });
  // These timeouts only end a test that would never end.
  context.setDefaultTimeout(300_000);
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    const isOwn = [address(""), "blob:"].some((start) => request.url().startsWith(start));
    if (!isOwn) faults.push(`a request to ${request.url()}`);
  });
  const finish = async (expected) => {
    await context.close();
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  };
  return { page: await context.newPage(), finish };
}

export function pageTest(name, body, options) {
  test(name, async () => {
    const { page, finish } = await newVisitor(options);
    try {
      await body(page);
    } finally {
      await finish();
    }
  });
}

export const press = (area, name) => area.getByRole("button", { name, exact: true }).click();

/** "Try an input", once it has its result. */
export async function tried(page) {
  await page.locator('#try-tool .result[aria-busy="false"]').waitFor({ state: "attached" });
  return page.locator("#try-tool");
}

export async function openProblem(page, id, language = "en") {
  await page.goto(address(`${language}/problems/${id}.html`));
  return tried(page);
}

/** "Test my program", once it has its editor. */
export async function openEditor(page) {
  await page.locator("#test-tool").scrollIntoViewIfNeeded();
  await page.locator(".cm-content").waitFor();
  return page.locator("#test-tool");
}

/** As a file, which a student would open or drop. */
export async function putProgram(page, source, name = "mine.cpp") {
  const tool = await openEditor(page);
  await tool.locator(".cm-content").fill("// waiting for the file");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(source) };
  await tool.locator(":scope > .row input[type=file]").setInputFiles(file);
  await tool.getByText("waiting for the file").waitFor({ state: "detached" });
  return tool;
}

export async function runProgram(page, source, name) {
  const tool = await putProgram(page, source, name);
  await press(tool, "Run");
  return reportIn(tool);
}

export async function testProgram(page, source, name) {
  const tool = await putProgram(page, source, name);
  await tool.locator(":scope > .row > .primary").click();
  return reportIn(tool);
}

export async function reportIn(tool) {
  const result = tool.locator(".result");
  await result.locator(".verdict, .complaint").first().waitFor({ timeout: 600_000 });
  return { result, text: await result.innerText() };
}

export const RIGHT = read("xtask/tests/slips/right.cpp");

/** That program for hdu1429, with a slip. */
export function slip(right, wrong) {
  assert.ok(RIGHT.includes(right));
  return RIGHT.replace(right, wrong);
}
