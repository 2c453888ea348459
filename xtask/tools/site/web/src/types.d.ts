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
/** `legend` has the meaning of the cells that start with one of some characters. */
export type ProblemFile = {
  looks: Looks;
  legend: Record<string, string>;
  chinese: Record<string, string>;
  problem: Problem;
};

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
/** A part of an output. `marked` is a line of `text`, or the one past its end. */
export type Listing = {
  lines_before: number;
  text: string;
  lines_after: number;
  marked: number | null;
};
export type Outputs = { expected: Listing | null; got: Listing | null };
export type Valid = { cases: number; answer: Result<Listing> };
export type Invalid = { rule: string; line: number | null };
export type Tried = {
  shapes: { name: string; label: string }[];
  generated: string | null;
  outcome: { Valid: Valid } | { Invalid: Invalid };
};

export type TestJob = {
  problem: Problem;
  language: Language;
  source: string;
  input: string | null;
};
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
  outputs: Outputs;
  detail: string;
  showing: Result<Showing>;
};
export type Ran = {
  broken_rule: string | null;
  outputs: Outputs;
  stderr: Listing;
  detail: string;
  time: string;
  memory: string;
};
export type Remark = { kind: "Cause" | "Pitfall" | "Warning" | "Note"; text: string };
export type Tested = {
  verdict: Verdict;
  finding: { Uncompiled: string } | { Passed: Passed } | { Failed: Failed } | { Ran: Ran };
  remarks: Remark[];
};
export type Diagnostic = { line: number; is_error: boolean; text: string };

export type RunCall = {
  call: "Run";
  role: Role;
  input: string;
  limits: { time_ms: number; memory_kb: number; stack_kb: number | null; output_bytes: number };
  is_resumable: boolean;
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
  | { call: "Answer"; tried: Tried }
  | { call: "Diagnostics"; list: Diagnostic[] }
  | { call: "Download"; done: number };
export type Call =
  RunCall | CompileCall | News | { call: "Jury"; request: string } | { call: "Now" };

export type Breach = "Time" | "Memory" | "Output";
export type Ending =
  { Exited: number } | { Trapped: string } | { Breached: Breach } | "OutOfStack" | "OutOfCalls";
export type Run = {
  ending: Ending;
  time_ms: number;
  memory_kb: number;
  stdout: string;
  stderr: string;
};

/** By the name of the engine's module. */
export type Jobs = {
  try: { job: TryJob; result: Showing | null };
  test: { job: TestJob; result: Tested };
};
export type Request = { problem: string; engine: keyof Jobs; job: unknown };
/** `busy_ms` announces a run, which ends by itself within that time. */
export type Message =
  { news: News } | { busy_ms: number } | { not_loaded: string } | Result<unknown>;

// `../../viewer`
export type Algorithm = "Bfs" | "Bidirectional" | "Dijkstra" | "AStar" | "IdaStar";
export type WatchJob = {
  maze: string;
  algorithm: Algorithm;
  overestimates: boolean;
  forgets_key: boolean;
};
export type Mark = { row: number; column: number; has_key: boolean; moves: number; cost: number };
export type Expansion = {
  side: "Forward" | "Backward";
  expanded: Mark;
  queued: Mark[];
  limit: number | null;
};
export type Recording = {
  steps: Expansion[];
  path: Mark[];
  has_given_up: boolean;
  cost: number | null;
  least_cost: number | null;
};
