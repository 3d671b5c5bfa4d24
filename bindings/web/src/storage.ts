// Keeps the user's work through a reload. A later page must still read what this one stores, so a
// change to any value's shape needs a new version and a way to read the old.
const PREFIX = "hanoikit/1/";

/** The language is kept for good, and the rest for as long as the tab is open. */
function storeFor(name: string): Storage {
  return name === "language" ? localStorage : sessionStorage;
}

/** What was remembered since the page loaded, which is all that a browser without storage has. */
const recent = new Map<string, unknown>();

export function remember(name: string, value: unknown): void {
  recent.set(name, value);
  try {
    storeFor(name).setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is forbidden or full.
  }
}

export function recall<T>(name: string, usual: T): T {
  if (recent.has(name)) return recent.get(name) as T;
  try {
    return JSON.parse(storeFor(name).getItem(PREFIX + name) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}
