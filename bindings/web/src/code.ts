import { address } from "./address";
import { byId, element, markCurrent, prose, showError } from "./dom";
import type { Engine } from "./engine";
import type { Answers, Control, Exercise, Line } from "./protocol";
import { Stage } from "./stage";
import { recall, remember } from "./storage";
import type { View } from "./view";

export class CodeView implements View {
  private readonly stage = new Stage<Answers["code"]>(byId("code"), {
    field: "at",
    load: (step) => this.engine.ask({ kind: "code", program: address.program, step }),
    mark: ({ part }) => {
      const index = this.lines.findIndex((line) => part !== null && line.part === part);
      markCurrent(byId("editor"), index);
    },
  });
  private lines: Line[] = [];

  constructor(private readonly engine: Engine) {
    byId("code-hint").onclick = () => showHint(!recall("hints", false));
    // An entry in the browser's history, so that Back brings the program back.
    byId("clear").onclick = () => {
      history.pushState(history.state, "");
      this.write("");
    };
  }

  async show(): Promise<void> {
    // A link's program may be damaged, which the first answer reports.
    const exercise = (await this.exercise(address.program)) ?? (await this.exercise(""));
    if (!exercise) return;
    address.program = exercise.program;

    this.draw(exercise);
    this.stage.show();
  }

  hide(): void {
    this.stage.pause();
  }

  press(key: string): boolean {
    return this.stage.press(key);
  }

  private exercise(program: string): Promise<Exercise | undefined> {
    return this.engine.ask({ kind: "exercise", program });
  }

  private write(program: string): void {
    this.stage.pause();
    showError("");
    Object.assign(address, { program, at: 0n });
    this.show();
  }

  private draw({ task, lines, order, hint }: Exercise): void {
    const focused = document.activeElement?.ariaLabel;
    this.lines = lines;
    byId("exercise").replaceChildren(...prose(task));
    byId("editor").replaceChildren(...lines.map((line) => this.line(line)));
    byId("order").replaceChildren(this.control(order));
    byId("code-advice").replaceChildren(...prose(hint));
    showHint(recall("hints", false));
    const controls = [...byId("code").querySelectorAll("select")];
    controls.find((control) => focused && control.ariaLabel === focused)?.focus();
  }

  private line({ isIndented, pieces }: Line): HTMLElement {
    const shown = pieces.map((piece) =>
      typeof piece === "string" ? element("span", "", piece) : this.control(piece),
    );
    return element("div", isIndented ? "indented" : "", ...shown);
  }

  private control({ name, blank, choices }: Control): HTMLElement {
    const options = choices.map(({ label, program }) => new Option(label, program));
    const select = element("select", blank === null ? "" : "blank", ...options);
    if (blank !== null) select.prepend(new Option(blank, address.program));
    select.value = address.program;
    select.ariaLabel = name.replaceAll("`", "");
    select.onchange = () => {
      remember("program", select.value);
      this.write(select.value);
    };
    return select;
  }
}

function showHint(isShown: boolean): void {
  remember("hints", isShown);
  byId("code-hint").ariaPressed = `${isShown}`;
  byId("code-advice").hidden = !isShown;
}
