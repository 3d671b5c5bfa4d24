import { CONTROLS, type Language } from "./controls";

const LANGUAGES = Object.keys(CONTROLS) as Language[];

const wanted = navigator.languages.map((tag) => tag.split("-")[0] as Language);
let current: Language = wanted.find((code) => LANGUAGES.includes(code)) ?? "en";

export function language(): Language {
  return current;
}

export function words(): (typeof CONTROLS)[Language] {
  return CONTROLS[current];
}

export function switchLanguage(): void {
  current = LANGUAGES[LANGUAGES.indexOf(current) + 1] ?? "en";
}

/** Fills in every element that names its label. */
export function translatePage(): void {
  const labels: Record<string, string> = words();
  document.documentElement.lang = current;
  document.title = words().title;
  for (const label of document.querySelectorAll<HTMLElement>("[data-text]")) {
    label.textContent = labels[label.dataset.text ?? ""] ?? "";
  }
  for (const control of document.querySelectorAll<HTMLElement>("[data-label]")) {
    control.title = labels[control.dataset.label ?? ""] ?? "";
    control.setAttribute("aria-label", control.title);
  }
}
