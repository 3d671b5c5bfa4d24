// What the page asks of the library and what it gets. Counts that can pass 2^53 are strings.
import type { Language } from "./controls";

export const RULES = ["classic", "adjacent", "cyclic"] as const;
export type Puzzle = { disks: number; pegs: number; rules: (typeof RULES)[number] };

/** A peg's disks are bottom first. */
export type Stack = { label: string; disks: number[]; description: string };
export type Position = Stack[];
export type Role = "park" | "largest" | "shift" | "return";
export type Phase = { role: Role; disks: [number, number]; action: string; length: string };

export type Lesson = {
  step: string;
  length: string;
  caption: string;
  position: Position;
  moved: number | null;
  phases: Phase[];
  phase: number | null;
  withoutPhases: string | null;
  calls: string[];
};

export type Action = "show" | "move" | "undo" | "redo" | "restart" | "hint";
export type Game = {
  position: Position;
  task: string;
  rules: string;
  score: string;
  message: string | null;
  tone: "good" | "bad" | "";
  hinted: number | null;
};

export type Mistake = {
  title: string;
  why: string | null;
  better: string | null;
  isWasted: boolean;
  line: number;
  text: string;
  position: Position;
  /** The numbered lines around it. */
  context: [number, string][];
};
export type Checked = {
  verdict: string;
  summary: string;
  reading: string | null;
  skipped: string | null;
  hints: string[];
  mistakes: Mistake[];
  ending: string | null;
  end: Position;
};

export type Question =
  | { kind: "learn"; step: string }
  | { kind: "play"; action: Action; from: number; to: number }
  | { kind: "check"; answer: Blob; firstPeg: number | undefined };
export type Answers = { learn: Lesson; play: Game; check: Checked };

export type Request = { id: number; puzzle: Puzzle; language: Language; question: Question };
export type Reply = { id: number; answer?: unknown; error?: string };
