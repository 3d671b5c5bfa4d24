import type { Game, Hint, Move, Part, Reason, Report, Role } from "./protocol";

/** With thousands separators, at any size. */
export const grouped = (count: string | number): string => BigInt(count).toLocaleString("en");

const moves = (count: string | number): string =>
  `${grouped(count)} move${`${count}` === "1" ? "" : "s"}`;
const disks = ({ smallest, largest }: Part): string =>
  smallest === largest ? `disk ${largest}` : `disks ${smallest}–${largest}`;
const move = ({ disk, from, to }: Move): string => `disk ${disk}, peg ${from} → peg ${to}`;
const least = (proven: boolean | null): string => (proven ? "minimum" : "best known");

export const english = {
  labels: {
    title: "Tower of Hanoi",
    otherLanguage: "한국어",
    learn: "Learn",
    play: "Play",
    check: "Check",
    disks: "Disks",
    pegs: "Pegs",
    rules: "Rules",
    classic: "Classic",
    adjacent: "Adjacent pegs only",
    cyclic: "Cyclic",
    working: "Working…",
    first: "To the start",
    back: "One move back",
    run: "Play",
    pause: "Pause",
    forward: "One move on",
    last: "To the end",
    scrub: "Position in the solution",
    step: "Move",
    speed: "Speed",
    phases: "Phases",
    calls: "Calls in progress",
    searched: "This solution was found by search, so it has no recursion to show.",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    restart: "Restart",
    howToPlay:
      "Move every disk to the last peg. Click two pegs, drag a disk, or press the pegs’ numbers. U undoes, R redoes, H gives a hint.",
    noHint: "This position is too far from the goal to search for a hint.",
    answer: "Paste your program’s output or a model’s reply, or drop a file here",
    file: "Open a file",
    firstPeg: "First peg is",
    usual: "as the notation has it",
    endsHere: "The moves end here",
    overBudget:
      "No formula covers this puzzle, and it is too large to search here. Try fewer disks.",
  },
  moves,
  peg: (peg: number, stack: number[]): string =>
    `Peg ${peg}: ${stack.length > 0 ? `disks ${stack.join(", ")}` : "empty"}`,
  start: (length: string, proven: boolean): string =>
    `Start. The ${least(proven)} is ${moves(length)}.`,
  step: (step: string, length: string, last: Move): string =>
    `Move ${grouped(step)} of ${grouped(length)}: ${move(last)}`,
  phase: (role: Role, part: Part): string =>
    ({
      park: `Park ${disks(part)} on peg ${part.to}`,
      largest: `Move ${disks(part)} to peg ${part.to}`,
      shift: `Move ${disks(part)} aside to peg ${part.to}`,
      return: `Bring ${disks(part)} to peg ${part.to}`,
    })[role],
  score: (game: Game): string =>
    `Moves ${game.moves} · ${least(game.proven)} ${grouped(game.minimum)} · left ${game.remaining === null ? "?" : grouped(game.remaining)}`,
  won: (count: number, isBest: boolean): string =>
    `Solved in ${moves(count)}. ${isBest ? "Perfect!" : "Can you do it in fewer?"}`,
  suggestion: (hint: Move): string => `Try ${move(hint)}.`,
  reasons: {
    "no-such-peg": "There is no such peg.",
    "same-peg": "The move starts and ends on the same peg.",
    "forbidden-by-rules": "The rules do not allow a move from that peg to the other.",
    "empty-peg": "There is no disk on that peg.",
    "wrong-disk": "That disk is not on top of the peg.",
    "larger-on-smaller": "A disk cannot go on a smaller one.",
  } satisfies Record<Reason, string>,
  verdicts: {
    "no-moves": "No list of moves was found",
    illegal: "A move breaks the rules",
    elided: "Some moves are left out",
    unreadable: "A line is not a move",
    "wrong-peg": "The tower ends on the wrong peg",
    unfinished: "The moves stop short of the goal",
    "wrong-count": "Solved, but the stated count is wrong",
    "minimum-unknown": "Solved, but the minimum is too large to search for",
    longer: "Solved, but not in the fewest moves",
    optimal: "Solved in the fewest moves",
  } as Record<string, string>,
  reading: ({ moves: count, lines, minimum, proven }: Report): string =>
    `Read ${moves(count)}${lines ? ` on lines ${lines[0]}–${lines[1]}` : ""}.${minimum === null ? "" : ` The ${least(proven)} is ${grouped(minimum)}.`}`,
  illegalAt: (step: number): string => `Move ${grouped(step)} is illegal`,
  wastedAt: (step: number): string => `Move ${grouped(step)} is legal, but wasted`,
  stoppedAt: (step: number): string => `Move ${grouped(step)} is missing or unreadable`,
  better: (better: Move): string => `A right move here: ${move(better)}.`,
  loaded: (size: string): string => `Checking ${size} of text, which is too long to show here.`,
  tooLarge: (most: string): string =>
    `That is over ${most}, too large for this page. The hanoi command checks any length.`,
  hints: (hint: Hint): Record<string, string> => ({
    "swapped-pegs": `The moves are right with pegs ${hint.via} and ${hint.to} exchanged. Check the order of the “to” and “via” arguments.`,
    "pegs-from-zero":
      "The pegs seem to be numbered from 0. Number them from 1, or set the first peg to 0 above.",
    "pegs-from-one":
      "The pegs seem to be numbered from 1. Number them from 0, or set the first peg to 1 above.",
    "reversed-moves":
      "The moves are right with from and to exchanged. Give the peg that a disk leaves first.",
    "disk-numbers": "The pegs are right but the disk numbers are not. Disk 1 is the smallest.",
    "count-float": `The count should be ${hint.expected}, not ${hint.got}. Print an integer, not what pow returns.`,
    "count-off-by-one": `The count should be ${hint.expected}, not ${hint.got}. Is the − 1 of 2ⁿ − 1 missing?`,
    "count-overflow": `The count should be ${hint.expected}, not ${hint.got}. It overflowed; use a wider integer.`,
    "count-differs": `The stated count is ${hint.got}, but ${hint.expected} moves are given.`,
    "unknown-notation": `Line ${hint.line} could not be read as a move. Write each move in one way, such as “1 3” or “A -> C”.`,
    "unknown-peg": `The puzzle has ${hint.pegs} pegs, numbered from 1 or lettered from A.`,
    encoding: `Line ${hint.line} is not plain text. Save the file as UTF-8.`,
  }),
};
