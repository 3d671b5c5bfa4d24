// What the page asks of the library and what it gets. Counts that can pass 2^53 are strings.

export const RULES = ["classic", "adjacent", "cyclic"] as const;
export type Puzzle = { disks: number; pegs: number; rules: (typeof RULES)[number] };

/** Each peg's disks, bottom first. */
export type Position = number[][];
export type Move = { disk: number; from: number; to: number };
export type Part = {
  smallest: number;
  largest: number;
  from: number | null;
  via: number[];
  to: number | null;
};
export type Role = "park" | "largest" | "shift" | "return";
export type Phase = { role: Role; part: Part; moves: string; end: string };

export type Lesson = {
  step: string;
  length: string;
  proven: boolean;
  position: Position;
  move: Move | null;
  phases: Phase[];
  phase: number | null;
  calls: Part[];
};

export type Reason =
  | "no-such-peg"
  | "same-peg"
  | "forbidden-by-rules"
  | "empty-peg"
  | "wrong-disk"
  | "larger-on-smaller";
export type Action = "show" | "move" | "undo" | "redo" | "restart" | "hint";
export type Game = {
  position: Position;
  moves: number;
  minimum: string;
  proven: boolean;
  remaining: string | null;
  won: boolean;
  refusal: Reason | null;
  hint: Move | null;
};

export type Hint = { code: string; message: string; [value: string]: string | number };
export type Report = {
  verdict: string;
  moves: number;
  minimum: string | null;
  proven: boolean | null;
  first_wasted: number | null;
  remaining: string | null;
  lines: [number, number] | null;
  hints: Hint[];
};
export type Mistake = {
  step: number;
  line: number;
  text: string;
  reason: Reason | null;
  position: Position;
  better: Move | null;
  /** The numbered lines around it. */
  context: [number, string][];
};
export type Checked = { report: Report; mistakes: Mistake[]; end: Position };

export type Question =
  | { kind: "learn"; step: string }
  | { kind: "play"; action: Action; from: number; to: number }
  | { kind: "check"; answer: Blob; firstPeg: number | undefined };
export type Answers = { learn: Lesson; play: Game; check: Checked };

export type Request = { id: number; puzzle: Puzzle; question: Question };
export type Reply = { id: number; answer?: unknown; error?: string };
