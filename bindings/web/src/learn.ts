import type { Address } from "./address";
import { Board } from "./board";
import { byId, element, type View } from "./dom";
import type { Engine } from "./engine";
import { words } from "./language";
import type { Lesson, Part } from "./protocol";

/** A slider's value is a double, so a long solution shares this many stops. */
const MOST_STOPS = 1000n;

export class LearnView implements View {
  private readonly board = new Board(byId("learn-board"));
  private readonly scrub = byId<HTMLInputElement>("scrub");
  private readonly field = byId<HTMLInputElement>("step");
  private length = 0n;
  private timer: number | undefined;
  private asked = 0;

  constructor(
    private readonly engine: () => Engine,
    private readonly address: Address,
    private readonly onStep: () => void,
  ) {
    const keys = { first: "Home", back: "ArrowLeft", run: " ", forward: "ArrowRight", last: "End" };
    for (const [id, key] of Object.entries(keys)) byId(id).onclick = () => this.press(key);
    this.scrub.oninput = () => this.jump((BigInt(this.scrub.value) * this.length) / this.stops());
    this.field.onfocus = () => this.setRunning(false);
    this.field.onchange = () => {
      const digits = this.field.value.replace(/[\s,]/g, "");
      this.jump(/^\d{1,60}$/.test(digits) ? BigInt(digits) : this.address.step);
    };
  }

  show(): void {
    this.jump(this.address.step);
  }

  hide(): void {
    this.setRunning(false);
  }

  press(key: string): boolean {
    const { step } = this.address;
    const back = step > 0n ? step - 1n : 0n;
    const target = { Home: 0n, ArrowLeft: back, ArrowRight: step + 1n, End: this.length }[key];
    if (target !== undefined) this.jump(target);
    else if (key === " ") this.setRunning(this.timer === undefined);
    return target !== undefined || key === " ";
  }

  private stops(): bigint {
    return this.length > MOST_STOPS || this.length === 0n ? MOST_STOPS : this.length;
  }

  private period(): number {
    return 800 / Number(byId<HTMLSelectElement>("speed").value);
  }

  private setRunning(isRunning: boolean): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    byId("run").textContent = isRunning ? words().labels.pause : words().labels.run;
    const advance = (): void => {
      this.timer = setTimeout(advance, this.period());
      this.go(this.address.step < this.length ? this.address.step + 1n : 0n);
    };
    if (isRunning) advance();
  }

  private jump(step: bigint): void {
    this.setRunning(false);
    this.go(step);
  }

  private async go(step: bigint): Promise<void> {
    this.address.step = step;
    const asked = ++this.asked;
    const lesson = await this.engine().ask({ kind: "learn", step: `${step}` });
    if (!lesson || asked !== this.asked) return;
    this.address.step = BigInt(lesson.step);
    this.length = BigInt(lesson.length);
    if (lesson.step === lesson.length) this.setRunning(false);
    this.onStep();
    this.draw(lesson);
  }

  private draw({ step, length, proven, position, move, phases, phase, calls }: Lesson): void {
    const current = phases[phase ?? -1];
    const tinted = current && ([current.part.smallest, current.part.largest] as [number, number]);
    this.board.show(
      position,
      { tone: current?.role, strong: move?.disk, tinted },
      this.period() * 0.7,
    );
    byId("caption").textContent = move
      ? words().step(step, length, move)
      : words().start(length, proven);
    this.field.value = step;
    this.scrub.max = `${this.stops()}`;
    if (
      document.activeElement !== this.scrub ||
      this.timer !== undefined ||
      this.length <= MOST_STOPS
    ) {
      this.scrub.value = `${(BigInt(step) * this.stops()) / this.length}`;
    }
    const items = phases.map(({ role, part, moves }, index) => {
      const item = element(
        "li",
        role,
        words().phase(role, part),
        element("small", "", words().moves(moves)),
      );
      if (index === phase) item.setAttribute("aria-current", "step");
      return item;
    });
    byId("phases").replaceChildren(...items);
    const stack = byId("calls");
    stack.className = current?.role ?? "";
    stack.replaceChildren(...calls.map((call) => element("li", "", signature(call))));
    stack.scrollTop = stack.scrollHeight;
    byId("recursion").hidden = phases.length === 0;
    byId("searched").hidden = phases.length > 0;
  }
}

function signature({ smallest, largest, from, via, to }: Part): string {
  const which = smallest > 1 ? ` [${smallest}–${largest}]` : "";
  return `hanoi(n=${largest - smallest + 1}${which}, from=${from}, via=${via.join(" ")}, to=${to})`;
}
