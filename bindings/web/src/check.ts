import { Board } from "./board";
import { byId, element, type View } from "./dom";
import type { Engine } from "./engine";
import { words } from "./language";
import type { Checked, Mistake, Position } from "./protocol";

const MOST_BYTES = 32 << 20;
/** A text box takes seconds to lay out more than this, so longer text is checked unseen. */
const MOST_SHOWN_BYTES = 100_000;
const TYPING_PAUSE_MS = 200;

export class CheckView implements View {
  private readonly box = byId<HTMLTextAreaElement>("answer");
  private answer = new Blob();
  private timer = 0;

  constructor(private readonly engine: () => Engine) {
    const file = byId<HTMLInputElement>("file");
    file.onchange = () => {
      if (file.files?.[0]) this.load(file.files[0]);
      file.value = "";
    };
    byId("first-peg").onchange = () => this.show();
    this.box.oninput = () => {
      clearTimeout(this.timer);
      this.answer = new Blob([this.box.value]);
      this.timer = setTimeout(() => this.show(), TYPING_PAUSE_MS);
    };
    this.box.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= MOST_SHOWN_BYTES) return;
      event.preventDefault();
      this.load(new Blob([text]));
    };
    byId("check").ondragover = (event) => event.preventDefault();
    byId("check").ondrop = (event) => {
      event.preventDefault();
      this.load(
        event.dataTransfer?.files[0] ?? new Blob([event.dataTransfer?.getData("text") ?? ""]),
      );
    };
  }

  async show(): Promise<void> {
    const { answer } = this;
    const isUnseen = answer.size > MOST_SHOWN_BYTES && this.box.value === "";
    const note =
      answer.size > MOST_BYTES
        ? words().tooLarge.replace("{size}", size(MOST_BYTES))
        : words().loaded.replace("{size}", size(answer.size));
    byId("loaded").textContent = isUnseen || answer.size > MOST_BYTES ? note : "";
    const chosen = byId<HTMLSelectElement>("first-peg").value;
    const firstPeg = chosen === "" ? undefined : Number(chosen);
    const isCheckable = answer.size > 0 && answer.size <= MOST_BYTES;
    const checked = isCheckable
      ? await this.engine().ask({ kind: "check", answer, firstPeg })
      : undefined;
    if (answer === this.answer)
      byId("report").replaceChildren(...(checked ? findings(checked) : []));
  }

  private async load(answer: Blob): Promise<void> {
    this.answer = answer;
    this.box.value = answer.size > MOST_SHOWN_BYTES ? "" : await textOf(answer);
    this.show();
  }
}

/** Unlike `Blob.text`, this heeds a UTF-16 byte order mark. */
function textOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(blob);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(`${reader.result ?? ""}`);
  });
}

function size(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toFixed(1))} MiB`;
}

function findings(checked: Checked): HTMLElement[] {
  const { verdict, summary, reading, skipped, hints, mistakes, ending, end } = checked;
  return [
    element("h2", verdict === "optimal" ? "good" : "bad", summary),
    ...paragraphs("muted", [reading, skipped]),
    ...paragraphs("hint", hints),
    ...mistakes.map(finding),
    ...(ending ? [element("article", "", element("h3", "", ending), boardOf(end))] : []),
  ];
}

function paragraphs(className: string, texts: (string | null)[]): HTMLElement[] {
  return texts.filter((text) => text !== null).map((text) => element("p", className, text));
}

function finding(mistake: Mistake): HTMLElement {
  const { title, why, better, isWasted, line, text, position, context } = mistake;
  const lines = context.map(([number, whole]) => {
    // Where a line holds several moves, the one at fault is marked if it can be told apart.
    const [before = "", after, again] = whole.split(text || "\n");
    const isUnique = after !== undefined && again === undefined;
    const marked = isUnique
      ? [before, element("mark", "", text), after]
      : [element("mark", "", whole)];
    return element(
      "div",
      "",
      element("span", "muted", `${number}`),
      ...(number === line ? marked : [whole]),
    );
  });
  return element(
    "article",
    isWasted ? "shift" : "park",
    element("h3", "", title),
    ...paragraphs("", [why, better]),
    element("div", "lines", ...lines),
    boardOf(position),
  );
}

function boardOf(position: Position): HTMLElement {
  const board = new Board(element("div", ""));
  board.show(position);
  return board.root;
}
