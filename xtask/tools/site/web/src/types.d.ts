// The JSON that the page exchanges with `../../engine`, and with its own worker.

export type Result<T> = { Ok: T } | { Err: string };
export type Language = "C" | "Cpp";
export type Size = "Small" | "Medium" | "Max";
export type Role = "Model" | "Submission" | "Rebuilt";
export type Verdict = "AC" | "PE" | "TLE" | "MLE" | "OLE" | "RE" | "WA" | "CE" | "Undecided";
export type Stage = "Fixtures" | "Small" | "Medium" | "Max" | "Stress";

/** For each look, the first characters of the cells that have it. */
export type Looks = Record<string, string>;
export type Problem = { limits: unknown; recipe: { fixtures: { name: string; input: string }[] } };
export type ProblemFile = { looks: Looks; chinese_names: Record<string, string>; problem: Problem };

export type Picture = { rows: string[][]; marked: boolean[][] };
export type Emphasis = "Plain" | "Used" | "Current" | "Removed";
export type Vertex = { name: string; note: string; emphasis: Emphasis };
export type Link = { from: number; to: number; label: string; emphasis: Emphasis };
export type Graph = { vertices: Vertex[]; links: Link[]; is_directed: boolean };
export type Drawing = { Board: Picture } | { Graph: Graph };
export type Step = {
  number: number;
  caption: string;
  running_cost: string;
  drawing: Drawing | null;
};
export type Showing = { case: number; steps: Step[]; ending: string[] };

export type Order = { seed: number; size: Size; shape: string | null };
export type TryJob = {
  limits: unknown;
  origin: { Given: string } | { Generated: Order };
  case: number;
};
export type Valid = { cases: number; answer: Result<string>; showing: Showing };
export type Invalid = { rule: string; line: number | null };
export type Tried = {
  shapes: { name: string; label: string }[];
  generated: string | null;
  outcome: { Valid: Valid } | { Invalid: Invalid };
};

export type TestJob = { problem: Problem; language: Language; source: string };
export type Share = { used: string; allowed: string };
export type Passed = {
  stages: { stage: Stage; tests: number }[];
  cases: number;
  time: Share;
  memory: Share;
};
export type Failed = {
  test: string;
  tests_passed: number;
  lines_before: number;
  lines: number;
  is_smallest: boolean;
  input: string;
  expected: string | null;
  got: string | null;
  detail: string;
  showing: Result<Showing>;
};
export type Remark = { kind: "Cause" | "Pitfall" | "Warning" | "Note"; text: string };
export type Tested = {
  verdict: Verdict;
  finding: { Uncompiled: string } | { Passed: Passed } | { Failed: Failed };
  remarks: Remark[];
};
export type Diagnostic = { line: number; is_error: boolean; text: string };

export type RunCall = {
  call: "Run";
  role: Role;
  input: string;
  time_ms: number;
  memory_kb: number;
  output_bytes: number;
};
export type CompileCall = {
  call: "Compile";
  role: Role;
  commands: { words: string[]; product: string }[];
  files: { name: string; text: string }[];
};
/** What the page shows while a job runs. `done` is from 0 to 1. */
export type News =
  | { call: "Progress"; text: string; done: number | null }
  | { call: "Failure"; test: string; verdict: Verdict }
  | { call: "Diagnostics"; list: Diagnostic[] }
  | { call: "Download"; done: number };
export type Call =
  RunCall | CompileCall | News | { call: "Jury"; request: string } | { call: "Now" };

export type Breach = "Time" | "Memory" | "Output";
export type Ending = { Exited: number } | { Trapped: string } | { Breached: Breach };
export type Run = {
  ending: Ending;
  time_ms: number;
  memory_kb: number;
  stdout: string;
  stderr: string;
};

/** By the name of the engine's module. */
export type Jobs = { try: { job: TryJob; result: Tried }; test: { job: TestJob; result: Tested } };
export type Request = { problem: string; engine: keyof Jobs; job: unknown };
/** `busy_ms` announces a run, which ends by itself within that time. */
export type Message = { news: News } | { busy_ms: number } | Result<unknown>;
