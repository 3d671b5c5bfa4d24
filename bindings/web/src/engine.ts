import { language } from "./language";
import type { Answers, Puzzle, Question, Reply, Request } from "./protocol";

declare const WORKER_SOURCE: string;
const SOURCE = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The library, working on one puzzle in a worker of its own. */
export class Engine {
  private readonly worker = new Worker(SOURCE);
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private asked = 0;

  constructor(
    readonly puzzle: Puzzle,
    private readonly showState: (state: { busy: boolean; error?: string }) => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.get(data.id)?.(data);
    this.worker.onerror = ({ message }) => showState({ busy: false, error: message });
  }

  /** The answer, or nothing if there was an error, which is shown. */
  ask<Q extends Question>(question: Q): Promise<Answers[Q["kind"]] | undefined> {
    const request: Request = {
      id: this.asked++,
      puzzle: this.puzzle,
      language: language(),
      question,
    };
    this.worker.postMessage(request);
    this.showState({ busy: true });
    return new Promise((resolve) => {
      this.waiting.set(request.id, ({ answer, error }) => {
        this.waiting.delete(request.id);
        this.showState({ busy: this.waiting.size > 0, error });
        resolve(answer as Answers[Q["kind"]] | undefined);
      });
    });
  }

  /** Abandons any work, even in the middle of a search. */
  close(): void {
    this.waiting.clear();
    this.worker.terminate();
  }
}
