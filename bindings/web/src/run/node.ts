// As much of Node.js as exercises use: its console, its ways to read the input, and its timers.
// This runs inside QuickJS, before the program.
import "./node-globals";
import { format, inspect } from "node-inspect-extracted";
import { throwLostError, watchForLostErrors } from "./lost-errors";
import type { Job } from "./messages";

declare const hostJob: Job;
declare function hostWrite(stream: number, text: string): void;
declare function hostExit(status: number): void;

type Listener = (...values: string[]) => unknown;

/** Timers take no time here, but keep their order. */
const tasks = new Map<number, { due: number; work: () => unknown }>();
let [now, lastTask, unread] = [0, 0, hostJob.stdin];

function later(work: (...values: unknown[]) => unknown, delay = 0, ...values: unknown[]): number {
  tasks.set(++lastTask, { due: now + (Number(delay) || 0), work: () => work(...values) });
  return lastTask;
}

function hostTurn(): void {
  throwLostError();
  const [first] = [...tasks].sort(([, one], [, other]) => one.due - other.due);
  if (first) {
    tasks.delete(first[0]);
    now = first[1].due;
    first[1].work();
  } else hostExit(process.exitCode ?? 0);
}

function readAll(): string {
  const text = unread;
  unread = "";
  return text;
}

class Emitter {
  private readonly listeners: [event: string, listener: Listener][] = [];

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let isSpent = false;
    return this.on(event, (...values) => {
      if (!isSpent) listener(...values);
      isSpent = true;
    });
  }

  emit(event: string, ...values: string[]): void {
    for (const [own, listener] of [...this.listeners]) if (own === event) listener(...values);
  }

  pause(): void {}
  resume(): void {}
  setEncoding(): void {}
}

class Input extends Emitter {
  readonly fd = 0;

  override on(event: string, listener: Listener): this {
    if (event === "data") {
      later(() => this.emit("data", readAll()));
      later(() => this.emit("end"));
    }
    return super.on(event, listener);
  }
}

class Lines extends Emitter {
  private readonly lines = readAll().split(/\r?\n/);
  private answer: Listener | undefined;
  private isClosed = false;

  constructor(
    private readonly output?: { write(text: string): unknown },
    private promptText = "> ",
  ) {
    super();
    if (this.lines.at(-1) === "") this.lines.pop();
    later(() => this.flow());
  }

  question(prompt: string, answer?: Listener): Promise<string> {
    this.output?.write(prompt);
    return new Promise((resolve) => {
      this.answer = answer ?? resolve;
    });
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.lines.splice(0);
  }

  private flow(): void {
    const [line, answer] = [this.lines.shift(), this.answer];
    this.answer = undefined;
    if (line === undefined) this.close();
    else if (answer) answer(line);
    else this.emit("line", line);
    if (!this.isClosed) later(() => this.flow());
  }
}

/** Like a buffer, what is read with no encoding is no string until it is made one. */
function readFileSync(path: unknown, encoding?: unknown): unknown {
  if (path !== 0 && !`${path}`.endsWith("dev/stdin")) {
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  }
  const text = path === 0 ? readAll() : hostJob.stdin;
  return encoding ? text : { toString: () => text, length: text.length };
}

const writer = (stream: number): { fd: number; write(text: unknown): boolean } => ({
  fd: stream,
  write: (text) => {
    hostWrite(stream, `${text}`);
    return true;
  },
});

const printer =
  (stream: number) =>
  (...values: unknown[]): void =>
    hostWrite(stream, `${format(...values)}\n`);

const process = {
  argv: ["node", hostJob.entry, ...hostJob.arguments],
  env: hostJob.variables,
  platform: "linux",
  stdin: new Input(),
  stdout: writer(1),
  stderr: writer(2),
  exitCode: undefined as number | undefined,
  nextTick: (work: () => void): void => queueMicrotask(work),
  exit: (status?: number): never => {
    hostExit(status ?? process.exitCode ?? 0);
    throw new Error("the process has ended");
  },
};

type Output = typeof process.stdout;
const readline = {
  createInterface: (options?: { output?: Output; prompt?: string }, output?: Output) =>
    new Lines(options?.output ?? output, options?.prompt),
};
const write = (stream: number, text: unknown): void => hostWrite(stream, `${text}`);
const fs = { readFileSync, writeSync: write, createReadStream: () => new Input() };
const MODULES: Record<string, unknown> = {
  fs,
  readline: { ...readline, promises: readline },
  "readline/promises": readline,
  process,
  util: { format, inspect },
};

function required(name: string): unknown {
  const found = MODULES[name.replace(/^node:/, "")];
  if (!found) throw new Error(`Cannot find module '${name}' in a browser (MODULE_NOT_FOUND)`);
  return found;
}

const module = { exports: {} };
const [log, error, ignore] = [printer(1), printer(2), (): void => {}];
Object.assign(globalThis, {
  console: {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    time: ignore,
    timeEnd: ignore,
    clear: ignore,
  },
  global: globalThis,
  process,
  module,
  exports: module.exports,
  require: Object.assign(required, { main: module }),
  __dirname: ".",
  __filename: hostJob.entry,
  setTimeout: later,
  setImmediate: later,
  clearTimeout: (task: number) => tasks.delete(task),
  hostTurn,
  hostWatch: () => watchForLostErrors(hostJob.entry),
});

lack(globalThis, "Buffer clearInterval setInterval");
lack(console, "assert count dir group groupCollapsed groupEnd table trace");
lack(process, "cwd hrtime memoryUsage on uptime");
lack(fs, "existsSync openSync promises readFile readSync writeFileSync");

/** A program that uses one of these is not wrong, so the error says what is missing. */
function lack(owner: object, names: string): void {
  for (const name of names.split(" ")) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => {
        throw new Error(`Node's ${name} does not exist in a browser`);
      },
    });
  }
}
