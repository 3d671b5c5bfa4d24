export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function byClass<T extends HTMLElement = HTMLElement>(root: HTMLElement, name: string): T {
  return root.querySelector(`.${name}`) as T;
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

export function button(label: string, onClick: () => void): HTMLElement {
  const made = element("button", "", label);
  made.onclick = onClick;
  return made;
}

/** One of the library's sentences, in which `backticks` stand around code. */
export function prose(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/** Marks one of an element's children, or none, as the one in progress. */
export function markCurrent(parent: HTMLElement, index: number | null): void {
  [...parent.children].forEach((child, at) => {
    child.ariaCurrent = at === index ? "step" : null;
  });
}

/** Says what went wrong in the view that is open; an empty text clears it. */
export function showError(text: string): void {
  const note = document.querySelector("main > section:not([hidden]) .error");
  if (note) note.textContent = text;
}
