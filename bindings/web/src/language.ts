import { CONTROLS, type Language } from "./controls";
import { recall, remember } from "./storage";

type Label = keyof (typeof CONTROLS)[Language];

const LANGUAGES = Object.keys(CONTROLS) as Language[];

const wanted = [recall("language", ""), ...navigator.languages];
const codes = wanted.map((tag) => tag.split("-")[0] as Language);
let current: Language = codes.find((code) => LANGUAGES.includes(code)) ?? "en";

export function language(): Language {
  return current;
}

/** A control's words, with each `{name}` filled in. */
export function words(label: Label, values: Record<string, unknown> = {}): string {
  return CONTROLS[current][label].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

export function switchLanguage(): void {
  current = LANGUAGES[LANGUAGES.indexOf(current) + 1] ?? "en";
  remember("language", current);
}

/** Fills in every element that names its label. */
export function translatePage(): void {
  document.documentElement.lang = current;
  document.title = words("title");
  for (const label of document.querySelectorAll<HTMLElement>("[data-text]")) {
    label.textContent = words(label.dataset.text as Label);
  }
  for (const control of document.querySelectorAll<HTMLElement>("[data-label]")) {
    control.ariaLabel = words(control.dataset.label as Label);
    control.setAttribute("title", control.ariaLabel);
  }
  for (const field of document.querySelectorAll<HTMLInputElement>("[data-example]")) {
    field.placeholder = words(field.dataset.example as Label);
  }
}
