import { Board } from "./board";
import { byId } from "./dom";
import type { Engine } from "./engine";
import type { Action, Command, Game, History } from "./protocol";
import { recall, remember } from "./storage";
import { setStale, type View } from "./view";

const TRAVEL_MS = 260;
const KEYS: Record<string, Command> = {
  u: "undo",
  Undo: "undo",
  r: "redo",
  Redo: "redo",
  h: "hint",
  Escape: "show",
};

/** A press on the board that has not ended yet. */
type Grip = { wasInHand: boolean };

export class PlayView implements View {
  private readonly board = new Board(byId("play-board"), "button");
  private game: Game | undefined;
  /** The peg whose top disk is in hand. */
  private source: number | undefined;
  private grip: Grip | undefined;
  /** Each input waits for the answer to the one before, so that quick hands lose no move. */
  private turns: Promise<void> = Promise.resolve();

  constructor(private readonly engine: Engine) {
    for (const command of ["undo", "redo", "hint", "restart"] as const) {
      byId(command).onclick = () => this.inTurn(() => this.act(command));
    }
    const { root } = this.board;
    root.onpointerdown = ({ button, pointerId, clientX }) => {
      if (button !== 0) return;
      root.setPointerCapture(pointerId);
      this.inTurn(() => this.grasp(this.board.pegAt(clientX)));
    };
    root.onpointermove = ({ clientX, clientY }) => {
      const disk = this.held();
      if (this.grip && disk) this.board.drag(disk, clientX, clientY);
    };
    root.onpointerup = ({ clientX }) => this.inTurn(() => this.letGo(this.board.pegAt(clientX)));
    root.onpointercancel = () => this.inTurn(() => this.act("show"));
    root.onclick = ({ detail, target }) => {
      // Only the keyboard and assistive tools click without a pointer.
      if (detail === 0) this.inTurn(() => this.choose(Number((target as HTMLElement).dataset.peg)));
    };
  }

  show(): void {
    this.game = undefined;
    this.turns = this.act("show");
  }

  press(key: string): boolean {
    const command = KEYS[key];
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (command) this.inTurn(() => this.act(command));
    else if (/^\d$/.test(key)) this.inTurn(() => this.choose(Number(key)));
    else if (sideways) this.moveFocus(sideways);
    else return false;
    return true;
  }

  private moveFocus(sideways: number): void {
    const pegs = [...this.board.root.querySelectorAll("button")];
    const at = pegs.indexOf(document.activeElement as HTMLButtonElement);
    pegs.at(at < 0 ? 0 : (at + sideways) % pegs.length)?.focus();
  }

  private inTurn(input: () => Promise<void>): void {
    this.turns = this.turns.then(input);
  }

  private held(): number | undefined {
    return this.game?.board.stacks[(this.source ?? 0) - 1]?.disks.at(-1);
  }

  private async grasp(peg: number): Promise<void> {
    const wasInHand = peg === this.source;
    if (!wasInHand) await this.choose(peg);
    this.grip = this.source === undefined ? undefined : { wasInHand };
  }

  /** Over the same peg it was a click: the first leaves the disk in hand, and the second puts it down. */
  private async letGo(peg: number): Promise<void> {
    const { grip } = this;
    this.grip = undefined;
    if (grip && (peg !== this.source || grip.wasInHand)) await this.choose(peg, 0);
    else if (grip) this.drawBoard();
  }

  private async choose(peg: number, travelMs = TRAVEL_MS): Promise<void> {
    const stack = this.game?.board.stacks[peg - 1];
    if (!stack) return;
    if (this.source === peg) return this.act("show");
    if (this.source !== undefined) return this.act({ move: [this.source, peg] }, travelMs);
    if (stack.disks.length === 0) return this.act({ lift: peg });
    this.source = peg;
    this.drawBoard();
  }

  private async act(action: Action, travelMs = TRAVEL_MS): Promise<void> {
    this.source = undefined;
    this.grip = undefined;
    const name = `game/${this.engine.key}`;
    const history = recall<History>(name, { moves: [], played: 0 });
    const game = await this.engine.ask({ kind: "play", history, action });
    if (!game) return;
    remember(name, game.history);
    this.game = game;
    this.drawBoard(travelMs);
    drawState(game);
  }

  private drawBoard(travelMs = 0): void {
    if (this.game) this.board.show(this.game.board, { travelMs, lifted: this.held() });
  }
}

function drawState({ history, score, task, rules, message, tone }: Game): void {
  byId("score").textContent = score;
  byId("task").textContent = task;
  byId("rules-in-force").textContent = rules;
  byId("message").className = `message ${tone}`;
  byId("message").textContent = message;
  byId<HTMLButtonElement>("undo").disabled = history.played === 0;
  byId<HTMLButtonElement>("restart").disabled = history.played === 0;
  byId<HTMLButtonElement>("redo").disabled = history.played === history.moves.length;
  setStale(byId("play"), false);
}
