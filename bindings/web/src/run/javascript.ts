// A worker with QuickJS, in which `node.ts` stands in for Node.js.
import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { mayLoseErrors } from "./lost-errors";
import type { Ending, Job, Parts } from "./messages";
import { type Interpreter, serve, type Write } from "./serve";

declare const NODE_SOURCE: string;

/** It must run out before the browser's own stack does. */
const STACK_BYTES = 160 << 10;

type Thrown = { name?: string; message?: string; stack?: string };
type Result = { error?: QuickJSHandle; value?: QuickJSHandle };

async function start(parts: Parts): Promise<Interpreter> {
  const wasmBinary = parts["emscripten-module.wasm"];
  const engine = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmBinary, wasmLocation: "unused" }),
  );
  return (job, write) => new Process(engine, job, write).run();
}

class Process {
  private readonly context: QuickJSContext;
  private readonly handles: QuickJSHandle[] = [];
  private ending: Ending | undefined;

  constructor(
    engine: QuickJSWASMModule,
    private readonly job: Job,
    private readonly write: Write,
  ) {
    this.context = engine.newContext();
    const { context } = this;
    context.runtime.setMemoryLimit(job.maxMemory);
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => this.ending !== undefined);
    context.runtime.setModuleLoader((name) => this.module(name));
    this.offer("hostWrite", (stream, text) => {
      if (!this.ending) write(context.getNumber(stream) === 2 ? 2 : 1, context.getString(text));
    });
    this.offer("hostExit", (status) => {
      this.ending ??= { how: "exit", status: context.getNumber(status) };
    });
    this.evaluate(`globalThis.hostJob = ${JSON.stringify({ ...job, files: [] })};${NODE_SOURCE}`);
  }

  run(): Ending {
    const main = this.startProgram();
    while (!this.ending) {
      const { error } = this.context.runtime.executePendingJobs();
      this.kept({ error });
      const state = main && this.context.getPromiseState(main);
      if (state && state.type !== "pending") this.kept(state);
      if (!this.ending) this.evaluate("hostTurn()");
    }
    for (const handle of this.handles) if (handle.alive) handle.dispose();
    this.context.dispose();
    return this.ending;
  }

  /** A module gives a promise, which fails if the module does. */
  private startProgram(): QuickJSHandle | undefined {
    const { files, entry } = this.job;
    const text = (files[0]?.[1] ?? "").replace(/^#!.*/, "");
    const isAModule = files.some(
      ([name, text]) => name === "package.json" && /"module"/.test(text),
    );
    const own = isAModule ? text : `(function () {${text}\n}).call(module.exports)`;
    const code = mayLoseErrors(text) ? `hostWatch();${own}` : own;
    const result = this.context.evalCode(code, entry, { type: isAModule ? "module" : "global" });
    const value = this.kept(result, true);
    return isAModule ? value : undefined;
  }

  /** One of Node's own, as `import` wants it. */
  private module(name: string): string {
    const required = `require(${JSON.stringify(name)})`;
    const names = this.evaluate(`Object.keys(${required}).join()`);
    const listed = names ? this.context.getString(names) : "";
    return `export default ${required}; export const { ${listed} } = ${required};`;
  }

  private offer(name: string, work: (first: QuickJSHandle, second: QuickJSHandle) => void): void {
    const handle = this.context.newFunction(name, (...[first, second = first]) => {
      if (first && second) work(first, second);
    });
    this.context.setProp(this.context.global, name, handle);
    this.handles.push(handle);
  }

  private evaluate(code: string): QuickJSHandle | undefined {
    return this.kept(this.context.evalCode(code, "node", { type: "global" }));
  }

  /** Its value. An error ends the process, as one that is not caught does in Node. */
  private kept({ error, value }: Result, isBeingCompiled = false): QuickJSHandle | undefined {
    this.handles.push(...[error, value].filter((handle) => handle !== undefined));
    if (error && !this.ending) this.fail(this.context.dump(error), isBeingCompiled);
    return value;
  }

  private fail(thrown: Thrown | null, isBeingCompiled: boolean): void {
    const { name, message, stack = "" } = thrown ?? {};
    const frames = stack.split("\n").filter((frame) => frame.includes(this.job.entry));
    const said = name ? `${name}: ${message}` : `Uncaught ${JSON.stringify(thrown)}`;
    this.write(2, `${[said, ...frames].join("\n")}\n`);
    // What a running program throws has a function in its frames, as `JSON.parse`'s error has.
    const isRefused = isBeingCompiled && name === "SyntaxError" && !stack.includes("(");
    const isFull = thrown === null || /out of memory|string too long/.test(message ?? "");
    this.ending = { how: isFull ? "memory" : isRefused ? "compile-error" : "exit", status: 1 };
  }
}

serve(start, "RangeError: Maximum call stack size exceeded");
