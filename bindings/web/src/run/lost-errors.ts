// Node ends when a promise fails and nothing handles that, but QuickJS has no way to tell its host.
// In a program that cannot catch an error, one that has been made and has not ended it was lost so.

type Frame = {
  getFunctionName(): string | null;
  getFileName(): string | null;
  getLineNumber(): number;
  getColumnNumber(): number;
};

const CAN_LOSE = /\b(async|Promise|then)\b/;
const CAN_CATCH = /\b(catch|allSettled)\b/;

let lost: Error | undefined;

export function mayLoseErrors(source: string): boolean {
  return CAN_LOSE.test(source) && !CAN_CATCH.test(source);
}

export function watchForLostErrors(file: string): void {
  const prepareStackTrace = (error: Error, frames: Frame[]): string => {
    // The stand-in for Node throws only plain errors, and its `inspect` catches others of its own.
    const thrower = frames.find((frame) => frame.getFileName());
    if (thrower?.getFileName() === file || error.name === "Error") lost ??= error;
    return frames.map(described).join("");
  };
  Object.assign(Error, { prepareStackTrace });
}

function described(frame: Frame): string {
  const place = [frame.getFileName(), frame.getLineNumber(), frame.getColumnNumber()].join(":");
  return `    at ${frame.getFunctionName() ?? "<anonymous>"} (${place})\n`;
}

export function throwLostError(): void {
  if (lost) throw lost;
}
