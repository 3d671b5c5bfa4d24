export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Strings become text nodes. Nothing on this page is ever parsed as markup. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** One of the page's three views. */
export interface View {
  /** Called on entering the view, and when the puzzle or the language changes. */
  show(): void;
  hide?(): void;
  /** Tells whether the key was used. */
  press?(key: string): boolean;
}
