import { Board } from "./board";
import { byId, type View } from "./dom";
import type { Engine } from "./engine";
import type { Action, Game } from "./protocol";

const TRAVEL_MS = 260;
const KEYS: Record<string, Action> = { u: "undo", r: "redo", h: "hint" };

export class PlayView implements View {
  private readonly board = new Board(byId("play-board"), "button");
  private game: Game | undefined;
  /** The peg whose top disk is in hand. */
  private source: number | undefined;
  private isDragging = false;

  constructor(private readonly engine: () => Engine) {
    for (const action of ["undo", "redo", "hint", "restart"] as const) {
      byId(action).onclick = () => this.act(action);
    }
    const { root } = this.board;
    root.onpointerdown = (event) => {
      if (event.button !== 0) return;
      root.setPointerCapture(event.pointerId);
      this.choose(this.board.pegAt(event.clientX));
      this.isDragging = this.source !== undefined;
    };
    root.onpointermove = ({ clientX, clientY }) => {
      const disk = this.held();
      if (this.isDragging && disk) this.board.drag(disk, clientX, clientY);
    };
    root.onpointerup = root.onpointercancel = ({ type, clientX }) => {
      if (!this.isDragging) return;
      this.isDragging = false;
      const peg = this.board.pegAt(clientX);
      // Letting go over the same peg was a click, which leaves the disk in hand.
      if (type === "pointerup" && peg !== this.source) this.choose(peg, 0);
      else this.drawBoard();
    };
    root.onclick = ({ detail, target }) => {
      // Only the keyboard and assistive tools click without a pointer.
      if (detail === 0) this.choose(Number((target as HTMLElement).dataset.peg));
    };
  }

  show(): void {
    this.act("show");
  }

  press(key: string): boolean {
    const action = KEYS[key.toLowerCase()];
    const pegs = [...this.board.root.querySelectorAll("button")];
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (action) this.act(action);
    else if (key === "Escape") this.act("show");
    else if (pegs[Number(key) - 1]) this.choose(Number(key));
    else if (sideways) {
      const at = pegs.indexOf(document.activeElement as HTMLButtonElement);
      pegs.at(at < 0 ? 0 : (at + sideways) % pegs.length)?.focus();
    } else return false;
    return true;
  }

  private held(): number | undefined {
    return this.game?.position[(this.source ?? 0) - 1]?.disks.at(-1);
  }

  private choose(peg: number, travelMs = TRAVEL_MS): void {
    const { source } = this;
    this.source = source === undefined ? peg : undefined;
    if (source !== undefined && source !== peg) this.act("move", source, peg, travelMs);
    else this.drawBoard();
  }

  private async act(action: Action, from = 0, to = 0, travelMs = TRAVEL_MS): Promise<void> {
    this.source = undefined;
    const game = await this.engine().ask({ kind: "play", action, from, to });
    if (!game) return;
    this.game = game;
    this.drawBoard(travelMs);
    byId("score").textContent = game.score;
    byId("task").textContent = game.task;
    byId("rules-in-force").textContent = game.rules;
    const message = byId("message");
    message.className = `message ${game.tone}`;
    message.textContent = game.message;
  }

  private drawBoard(travelMs = 0): void {
    if (!this.game) return;
    this.board.show(
      this.game.position,
      { lifted: this.held(), strong: this.game.hinted },
      travelMs,
    );
  }
}
