import type { Address } from "./address";
import { Board } from "./board";
import { byId, element, type View } from "./dom";
import type { Engine } from "./engine";
import { words } from "./language";
import type { Lesson } from "./protocol";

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
    byId("run").textContent = isRunning ? words().pause : words().run;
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

  private draw(lesson: Lesson): void {
    const { step, position, moved, phases, phase, withoutPhases, calls } = lesson;
    const current = phases[phase ?? -1];
    const marks = { tone: current?.role, strong: moved, tinted: current?.disks };
    this.board.show(position, marks, this.period() * 0.7);
    byId("caption").textContent = lesson.caption;
    this.field.value = step;
    this.scrub.max = `${this.stops()}`;
    if (
      document.activeElement !== this.scrub ||
      this.timer !== undefined ||
      this.length <= MOST_STOPS
    ) {
      this.scrub.value = `${(BigInt(step) * this.stops()) / this.length}`;
    }
    const items = phases.map(({ role, action, length }, index) => {
      const item = element("li", role, action, element("small", "", length));
      if (index === phase) item.setAttribute("aria-current", "step");
      return item;
    });
    byId("phases").replaceChildren(...items);
    const stack = byId("calls");
    stack.className = current?.role ?? "";
    stack.replaceChildren(...calls.map((call) => element("li", "", call)));
    stack.scrollTop = stack.scrollHeight;
    byId("recursion").hidden = phases.length === 0;
    byId("searched").textContent = withoutPhases;
  }
}
