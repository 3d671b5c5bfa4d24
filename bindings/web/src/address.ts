// The address holds the view, the puzzle and the step, so that a link reproduces them.
import { type Puzzle, RULES } from "./protocol";

export const VIEWS = ["learn", "play", "check"] as const;
export type Address = Puzzle & { view: (typeof VIEWS)[number]; step: bigint };

/** Anything that is missing or makes no sense gets its default. */
export function parseAddress(fields: URLSearchParams): Address {
  const among = <T>(name: string, choices: readonly [T, ...T[]]): T =>
    choices.find((choice) => choice === fields.get(name)) ?? choices[0];
  const digits = (name: string): string | undefined => fields.get(name)?.match(/^\d{1,60}$/)?.[0];
  const within = (name: string, least: number, most: number, usual: number): number =>
    Math.min(Math.max(Number(digits(name) ?? usual), least), most);
  return {
    view: among("view", VIEWS),
    disks: within("disks", 1, 64, 4),
    pegs: within("pegs", 3, 8, 3),
    rules: among("rules", RULES),
    step: BigInt(digits("step") ?? 0),
  };
}

export function fieldsOf(address: Address): URLSearchParams {
  return new URLSearchParams(Object.entries(address).map(([name, value]) => [name, `${value}`]));
}

export function readAddress(): Address {
  return parseAddress(new URLSearchParams(location.hash.slice(1)));
}

let timer = 0;

/** Waits for a lull, since browsers limit how often the address may change. */
export function writeAddress(address: Address): void {
  clearTimeout(timer);
  const before = location.hash;
  timer = setTimeout(() => {
    if (location.hash === before) history.replaceState(null, "", `#${fieldsOf(address)}`);
  }, 150);
}
