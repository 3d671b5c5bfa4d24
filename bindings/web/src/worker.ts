// The library runs here, so that a search or a long answer cannot freeze the page.
import { CONTROLS } from "./controls";
import type { Checked, Mistake, Reply, Request } from "./protocol";
import { initSync, Session } from "./wasm/hanoikit_web";

declare const WASM_BASE64: string;
const CONTEXT_LINES = 2;
const MOST_LINE_CHARACTERS = 120;

initSync({ module: Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0)) });

let session: Session | undefined;

async function answer({ puzzle, language, question }: Request): Promise<unknown> {
  session ??= new Session(puzzle.disks, puzzle.pegs, puzzle.rules);
  session.speak(language, CONTROLS[language].firstPeg);
  switch (question.kind) {
    case "learn":
      return JSON.parse(session.learn(question.step));
    case "play":
      return JSON.parse(session.play(question.action, question.from, question.to));
    case "check": {
      const bytes = new Uint8Array(await question.answer.arrayBuffer());
      const checked: Checked = JSON.parse(session.check(bytes, question.firstPeg));
      for (const mistake of checked.mistakes) mistake.context = context(bytes, mistake);
      return checked;
    }
  }
}

function context(bytes: Uint8Array, { line, text }: Mistake): [number, string][] {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  const whole = new TextDecoder(encoding).decode(bytes);
  const lines: [number, string][] = [];
  let number = 0;
  for (const [, found = ""] of whole.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++number > line + CONTEXT_LINES) break;
    if (number < line - CONTEXT_LINES) continue;
    const shortened = number === line ? `… ${text} …` : `${found.slice(0, MOST_LINE_CHARACTERS)}…`;
    lines.push([number, found.length > MOST_LINE_CHARACTERS ? shortened : found]);
  }
  return lines;
}

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  const reply: Reply = await answer(data).then(
    (answer) => ({ id: data.id, answer }),
    (error: Error) => ({ id: data.id, error: error.message }),
  );
  postMessage(reply);
};
