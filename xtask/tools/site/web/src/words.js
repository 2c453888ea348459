// The page's own words. The engine translates what the jury and the judge say.

/** @import { Failed, Share } from "./types.js" */
/** @typedef {(text: string) => string} AboutText */
/** @typedef {(number: number) => string} AboutNumber */

/** @param {number} number @param {string} noun */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const en = {
  otherLanguage: "中文",
  search: "Search",
  nothingFound: "Nothing was found.",
  loading: "Loading…",
  stop: "Stop",
  stopped: "Stopped.",
  openFile: "Open a file",
  /** @type {AboutText} */
  broke: (reason) => `That did not work: ${reason}`,
  /** @type {AboutText} */
  notLoaded: (reason) =>
    `A part of this site could not be downloaded. Check your connection to its server, and try again. If that does not help, reload the page. (${reason})`,
  /** @type {AboutNumber} */
  silence: (seconds) => `It was stopped, as there was no progress for ${seconds} seconds.`,
  /** @type {AboutNumber} */
  tooLarge: (megabytes) => `This is over ${megabytes} MB, which is more than the page takes.`,
  /** @type {AboutText} */
  notText: (name) => `${name} is not plain text.`,

  input: "Input",
  openInput: "Open an input",
  /** @type {AboutNumber} */
  onlyTheStart: (kilobytes) => `This is only the start of an input of ${kilobytes} KB.`,
  clear: "Clear",
  fixture: "Pick a fixture",
  /** @type {AboutText} */
  noFixture: (name) => `There is no fixture called ${name}.`,
  size: "Size",
  sizes: { Small: "small", Medium: "medium", Max: "maximal" },
  shape: "Shape",
  anyShape: "any shape",
  generate: "Generate",
  answer: "Answer",
  /** @type {AboutText} */
  invalid: (rule) => `This input is invalid: ${rule}`,
  ourAnswer: "Our solver prints",
  /** @type {AboutText} */
  noAnswer: (reason) => `Our solver has no answer: ${reason}`,
  /** @type {AboutNumber} */
  caseOf: (cases) => `Case (1 to ${cases})`,
  link: "Link to this input",
  copied: "The link is copied.",
  noLink: "This input is too long for a link.",

  makingReplay: "Working out the steps…",
  replay: "Replay",
  play: "Play",
  pause: "Pause",
  back: "Back",
  forward: "Step",
  step: "Step",
  speed: "Speed",
  allSteps: "All steps",
  wall: "blocked",
  marked: "this step",
  emphases: { Current: "this step", Used: "earlier steps", Removed: "taken out" },
  keys: "Click the board, and then use ← → Home End, and Space to play.",

  program: "Your program",
  language: "Language",
  editorHelp:
    "Type, paste or drop your program. Ctrl+Enter tests it. Esc and then Tab leaves the editor.",
  test: "Test",
  run: "Run",
  runInput: "Input for Run",
  example: "Example",
  runOnIt: "Run on this input",
  rightHere: "Right on this input",
  ended: "The program has ended",
  /** @type {AboutText} */
  notCompared: (rule) =>
    `There is no right answer to compare with, as this input is invalid: ${rule}`,
  stderr: "Standard error",
  /** @type {(time: string, memory: string) => string} */
  took: (time, memory) => `It took ${time} and about ${memory}.`,
  onlyC: "The page takes only C and C++. In a terminal, gridkit judge takes more languages.",
  /** @type {AboutText} */
  replaced: (name) =>
    `${name} took the place of your draft. Ctrl+Z in the editor brings that back.`,
  noProgram: "There is no program in the editor yet.",
  loadingCompiler: "Loading the compiler. It is downloaded only once.",
  /** @type {AboutNumber} */
  line: (line) => `Line ${line}`,
  compilerSays: "The compiler says",
  edited: "You have changed the program or its input. This result is for the old one.",
  caveats:
    "Time in a browser is not a judge's time, so the page allows more than the statement does. " +
    "WebAssembly does not trap on every bad index, so a program that passes here may still crash on a judge. " +
    "A long has 32 bits, as on Windows, and C++ has no exceptions.",
  verdicts: {
    AC: "Accepted",
    PE: "Presentation error",
    TLE: "Time limit exceeded",
    MLE: "Memory limit exceeded",
    OLE: "Output limit exceeded",
    RE: "Runtime error",
    WA: "Wrong answer",
    CE: "Compile error",
    Undecided: "Right answers, but it may fail on a judge",
  },
  /** @type {Record<import("./types.js").Stage, AboutNumber>} */
  stages: {
    Fixtures: (tests) => count(tests, "fixture"),
    Small: (tests) => `${tests} small`,
    Medium: (tests) => `${tests} medium`,
    Max: (tests) => `${tests} maximal`,
    Stress: (tests) => `${tests} of stress`,
  },
  /** @type {(cases: number, kinds: string[]) => string} */
  passed: (cases, kinds) =>
    `It passes ${count(cases, "case")} in these tests: ${kinds.join(", ")}.`,
  /** @type {(time: Share, memory: Share) => string} */
  usage: (time, memory) =>
    `A test took at most ${time.used} and about ${memory.used}. The page allows ${time.allowed} (more for a large input) and ${memory.allowed}.`,
  /** @type {(failed: Failed) => string} */
  failed: ({ tests_passed, test, lines_before, lines }) =>
    `It passes ${count(tests_passed, "test")}, and fails ${test}. That input was shrunk from ${count(lines_before, "line")} to ${lines}.`,
  /** @type {(verdict: string, test: string) => string} */
  failsAlready: (verdict, test) =>
    `${verdict} on ${test}. Looking for a smaller input, and for the cause…`,
  cutShort: " Shrinking stopped early, so a smaller one may exist.",
  expected: "Expected",
  got: "Your output",
  nothing: "(nothing)",
  endOfOutput: "(the end of the output)",
  /** @type {AboutNumber} */
  moreLines: (lines) => `… ${count(lines, "line")} not shown`,
  downloadInput: "Download the input",
  tryIt: "Change it in “Try an input”",
  remarks: { Cause: "Cause: ", Pitfall: "Pitfall: ", Warning: "Warning: ", Note: "Note: " },
  /** @type {AboutNumber} */
  rightAnswer: (number) => `The right answer to case ${number}`,

  /** @type {(solved: number, all: number) => string} */
  progress: (solved, all) => `${solved} of ${all} solved`,
  /** @type {(solved: number, drafts: number) => string} */
  tally: (solved, drafts) => `In this browser: ${solved} solved, ${count(drafts, "draft")}.`,
  saveWork: "Save to a file",
  loadWork: "Load from a file",
  /** @type {AboutText} */
  loaded: (name) => `${name} is loaded.`,
  /** @type {(name: string, reason: string) => string} */
  cannotLoad: (name, reason) => `${name} cannot be loaded: ${reason}`,
  notWork: "it is not a file that this site saved, or it is damaged",
  /** @type {AboutNumber} */
  newerFormat: (format) => `it has format ${format}, from a newer site`,
  /** @type {AboutText} */
  damagedEntry: (id) => `its entry for ${id} is damaged`,
  storageUnreadable: "its storage is switched off or damaged. Loading a saved file repairs damage",
  /** @type {AboutText} */
  otherDrafts: (ids) => `The file has other drafts for ${ids}. Yours were kept.`,
  replace: "Replace mine",
  /** @type {AboutText} */
  notSaved: (reason) => `The browser did not save this, so keep a copy of your own: ${reason}`,
};

/** @type {typeof en} */
const zh = {
  otherLanguage: "English",
  search: "搜索",
  nothingFound: "没有找到。",
  loading: "加载中…",
  stop: "停止",
  stopped: "已停止。",
  openFile: "打开文件",
  broke: (reason) => `出错了：${reason}`,
  notLoaded: (reason) =>
    `网站有一部分没能下载下来。请检查和服务器的连接，然后再试一次；还不行就刷新页面。（${reason}）`,
  silence: (seconds) => `${seconds} 秒没有任何进展，已停止。`,
  tooLarge: (megabytes) => `超过了 ${megabytes} MB，本页处理不了。`,
  notText: (name) => `${name} 不是纯文本。`,

  input: "输入",
  openInput: "打开输入文件",
  onlyTheStart: (kilobytes) => `这份输入有 ${kilobytes} KB，这里只显示开头。`,
  clear: "清空",
  fixture: "选一组自带数据",
  noFixture: (name) => `没有名为 ${name} 的数据。`,
  size: "规模",
  sizes: { Small: "小数据", Medium: "中等数据", Max: "极限数据" },
  shape: "类型",
  anyShape: "任意类型",
  generate: "随机生成",
  answer: "求解",
  invalid: (rule) => `输入不合法：${rule}`,
  ourAnswer: "标程输出",
  noAnswer: (reason) => `标程没能给出答案：${reason}`,
  caseOf: (cases) => `演示第几组（共 ${cases} 组）`,
  link: "这份输入的链接",
  copied: "链接已复制。",
  noLink: "输入太长，无法生成链接。",

  makingReplay: "正在生成演示…",
  replay: "演示",
  play: "播放",
  pause: "暂停",
  back: "上一步",
  forward: "下一步",
  step: "步数",
  speed: "速度",
  allSteps: "全部步骤",
  wall: "障碍",
  marked: "这一步",
  emphases: { Current: "这一步", Used: "之前走过的", Removed: "已去掉" },
  keys: "点一下棋盘，就能用 ← → Home End 翻看，空格键播放或暂停。",

  program: "你的程序",
  language: "语言",
  editorHelp:
    "在这里写代码，也可以粘贴或把文件拖进来。Ctrl+Enter 开始评测；先按 Esc 再按 Tab 可离开编辑器。",
  test: "评测",
  run: "自测",
  runInput: "自测输入",
  example: "填入样例",
  runOnIt: "用这份输入自测",
  rightHere: "这份输入答对了",
  ended: "运行结束",
  notCompared: (rule) => `输入不合法，没有正确输出可以对比：${rule}`,
  stderr: "标准错误",
  took: (time, memory) => `用时 ${time}，内存约 ${memory}。`,
  onlyC: "本页只能评测 C 和 C++，其他语言请在终端里用 gridkit judge。",
  replaced: (name) => `已用 ${name} 替换原来的草稿，在编辑器里按 Ctrl+Z 可以撤销。`,
  noProgram: "编辑器里还没有代码。",
  loadingCompiler: "正在加载编译器，只有第一次需要下载。",
  line: (line) => `第 ${line} 行`,
  compilerSays: "编译信息",
  edited: "代码或输入已经改过，下面是修改前的结果。",
  caveats:
    "浏览器里的用时和 OJ 上的不是一回事，所以这里的时限比题面宽。" +
    "WebAssembly 对数组越界不一定报错，在这里通过的程序到了 OJ 上仍可能 RE。" +
    "long 和 Windows 上一样是 32 位；不支持异常。",
  verdicts: {
    AC: "通过（AC）",
    PE: "格式错误（PE）",
    TLE: "超时（TLE）",
    MLE: "超内存（MLE）",
    OLE: "输出超限（OLE）",
    RE: "运行错误（RE）",
    WA: "答案错误（WA）",
    CE: "编译错误（CE）",
    Undecided: "答案都对，但到 OJ 上可能过不了",
  },
  stages: {
    Fixtures: (tests) => `自带数据 ${tests} 个`,
    Small: (tests) => `小数据 ${tests} 个`,
    Medium: (tests) => `中等数据 ${tests} 个`,
    Max: (tests) => `极限数据 ${tests} 个`,
    Stress: (tests) => `随机对拍 ${tests} 个`,
  },
  passed: (cases, kinds) => `共 ${cases} 组数据，全部正确。测试点：${kinds.join("、")}。`,
  usage: (time, memory) =>
    `单个测试点最多用时 ${time.used}，内存约 ${memory.used}。本页的限制是 ${time.allowed}（输入很大时另有放宽）、${memory.allowed}。`,
  failed: ({ tests_passed, test, lines_before, lines }) =>
    `通过了 ${tests_passed} 个测试点，错在「${test}」。这份数据原有 ${lines_before} 行，缩小后剩 ${lines} 行。`,
  failsAlready: (verdict, test) => `${verdict}，错在「${test}」。正在缩小数据、查找错因…`,
  cutShort: "缩小没有做完，可能还有更小的反例。",
  expected: "正确输出",
  got: "你的输出",
  nothing: "（没有输出）",
  endOfOutput: "（输出到此结束）",
  moreLines: (lines) => `…省略 ${lines} 行`,
  downloadInput: "下载这份输入",
  tryIt: "到“试一组数据”里修改",
  remarks: { Cause: "原因：", Pitfall: "易错点：", Warning: "警告：", Note: "说明：" },
  rightAnswer: (number) => `第 ${number} 组的正确解法`,

  progress: (solved, all) => `已通过 ${solved} / ${all} 题`,
  tally: (solved, drafts) => `本浏览器里：已通过 ${solved} 题，草稿 ${drafts} 份。`,
  saveWork: "导出到文件",
  loadWork: "从文件导入",
  loaded: (name) => `已导入 ${name}。`,
  cannotLoad: (name, reason) => `无法导入 ${name}：${reason}`,
  notWork: "这不是本站导出的文件，或者文件已损坏",
  newerFormat: (format) => `文件格式是 ${format}，来自更新版本的网站`,
  damagedEntry: (id) => `其中 ${id} 的记录已损坏`,
  storageUnreadable: "浏览器的存储被禁用或已损坏；损坏的话，导入一份导出过的文件就能修复",
  otherDrafts: (ids) => `文件里 ${ids} 的草稿和现有的不一样，目前保留的是现有的。`,
  replace: "改用文件里的",
  notSaved: (reason) => `浏览器没能保存，请自己留一份：${reason}`,
};

export const language = document.documentElement.lang.startsWith("zh") ? "zh" : "en";
export const words = { en, zh }[language];

/** A text of the problem's own. @param {import("./types.js").ProblemFile} file @param {string} text */
export const translated = (file, text) => (language === "zh" && file.chinese[text]) || text;
