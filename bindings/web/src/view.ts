/** One of the page's four views. */
export interface View {
  /** Called on entering the view, and when the puzzle or the language changes. */
  show(): void;
  hide?(): void;
  /** Tells whether the key was used. See `keyOf` for the names. */
  press?(key: string): boolean;
}

/** Hides a view's figures from the moment its puzzle changes until it has drawn the new one. */
export function setStale(section: HTMLElement, isStale: boolean): void {
  section.classList.toggle("stale", isStale);
}
