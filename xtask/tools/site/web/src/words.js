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
  /** @type {AboutNumber} */
  tooLarge: (megabytes) => `This is over ${megabytes} MB, which is more than the page takes.`,
  /** @type {AboutText} */
  notText: (name) => `${name} is not plain text. If it was saved as UTF-16, save it as UTF-8.`,

  input: "Input",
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

  replay: "Replay",
  play: "Play",
  pause: "Pause",
  back: "Back",
  forward: "Step",
  step: "Step",
  speed: "Speed",
  allSteps: "All steps",
  keys: "Click the board, and then use ← → Home End, and Space to play.",

  program: "Your program",
  language: "Language",
  editorHelp:
    "Type, paste or drop your program. Ctrl+Enter tests it. Esc and then Tab leaves the editor.",
  test: "Test",
  onlyC: "The page takes only C and C++. In a terminal, gridkit judge takes more languages.",
  /** @type {AboutText} */
  replaced: (name) =>
    `${name} took the place of your draft. Ctrl+Z in the editor brings that back.`,
  noProgram: "There is no program in the editor yet.",
  loadingCompiler: "Loading the compiler. It is downloaded only once.",
  /** @type {AboutNumber} */
  line: (line) => `Line ${line}`,
  compilerSays: "The compiler says",
  edited: "You have changed the program. This result is for the old one.",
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
    Undecided: "No verdict here: use gridkit judge",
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
  tooLarge: (megabytes) => `超过了 ${megabytes} MB，本页处理不了。`,
  notText: (name) => `${name} 不是纯文本。如果是 UTF-16 编码，请另存为 UTF-8。`,

  input: "输入",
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

  replay: "演示",
  play: "播放",
  pause: "暂停",
  back: "上一步",
  forward: "下一步",
  step: "步数",
  speed: "速度",
  allSteps: "全部步骤",
  keys: "点一下棋盘，就能用 ← → Home End 翻看，空格键播放或暂停。",

  program: "你的程序",
  language: "语言",
  editorHelp:
    "在这里写代码，也可以粘贴或把文件拖进来。Ctrl+Enter 开始评测；先按 Esc 再按 Tab 可离开编辑器。",
  test: "评测",
  onlyC: "本页只能评测 C 和 C++，其他语言请在终端里用 gridkit judge。",
  replaced: (name) => `已用 ${name} 替换原来的草稿，在编辑器里按 Ctrl+Z 可以撤销。`,
  noProgram: "编辑器里还没有代码。",
  loadingCompiler: "正在加载编译器，只有第一次需要下载。",
  line: (line) => `第 ${line} 行`,
  compilerSays: "编译信息",
  edited: "代码已经改过，下面是修改前的评测结果。",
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
    Undecided: "本页无法判定，请用 gridkit judge 评测",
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
    `通过了 ${tests_passed} 个测试点，错在 ${test}。这份数据原有 ${lines_before} 行，缩小后剩 ${lines} 行。`,
  failsAlready: (verdict, test) => `${verdict}，错在 ${test}。正在缩小数据、查找错因…`,
  cutShort: "缩小没有做完，可能还有更小的反例。",
  expected: "正确输出",
  got: "你的输出",
  nothing: "（没有输出）",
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
  otherDrafts: (ids) => `文件里 ${ids} 的草稿和现有的不一样，目前保留的是现有的。`,
  replace: "改用文件里的",
  notSaved: (reason) => `浏览器没能保存，请自己留一份：${reason}`,
};

export const language = document.documentElement.lang.startsWith("zh") ? "zh" : "en";
export const words = { en, zh }[language];
