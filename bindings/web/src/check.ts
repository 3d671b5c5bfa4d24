import { address, type Navigate } from "./address";
import { Answer } from "./answer";
import { byId, showError } from "./dom";
import type { Engine } from "./engine";
import { findings } from "./report";
import { recall, remember } from "./storage";
import { setStale, type View } from "./view";

const SETTINGS = ["first-peg", "names", "encoding"];

export class CheckView implements View {
  private readonly answer = new Answer((hasArrived) => this.changed(hasArrived));
  /** Counts the checks asked for, so that only the latest is drawn. */
  private asked = 0;
  /** On a phone the report is below the screen, so a new answer's must be brought into sight. */
  private mustReveal = false;

  constructor(
    private readonly engine: Engine,
    private readonly navigate: Navigate,
  ) {
    for (const id of SETTINGS) {
      const control = byId<HTMLInputElement>(id);
      control.value = recall(id, control.value);
      control.onchange = () => {
        remember(id, control.value);
        this.show();
      };
    }
  }

  async show(): Promise<void> {
    const asked = ++this.asked;
    const content = this.answer.content();
    const chosen = byId<HTMLSelectElement>("first-peg").value;
    const firstPeg = chosen === "" ? null : Number(chosen);
    const names = byId<HTMLInputElement>("names").value;
    this.answer.draw();
    showError("");
    const checked =
      content && (await this.engine.ask({ kind: "check", ...content, firstPeg, names }));
    if (asked !== this.asked) return;
    byId("report").replaceChildren(...(checked ? findings(checked, this.navigate) : []));
    setStale(byId("check"), false);
    if (this.mustReveal) byId("report").scrollIntoView({ block: "nearest" });
    this.mustReveal = false;
  }

  private changed(hasArrived: boolean): void {
    this.mustReveal = hasArrived;
    if (hasArrived) setStale(byId("check"), true);
    if (address.view === "check") this.show();
    else if (hasArrived) this.navigate({ view: "check" });
  }
}
