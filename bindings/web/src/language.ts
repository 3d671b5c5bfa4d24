import { english } from "./english";
import { korean } from "./korean";

const preferred = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
let isKorean = preferred?.startsWith("ko") ?? false;

export function words(): typeof english {
  return isKorean ? korean : english;
}

export function switchLanguage(): void {
  isKorean = !isKorean;
}

/** Fills in every element that names its label. */
export function translatePage(): void {
  const labels: Record<string, string> = words().labels;
  document.documentElement.lang = isKorean ? "ko" : "en";
  document.title = words().labels.title;
  for (const label of document.querySelectorAll<HTMLElement>("[data-text]")) {
    label.textContent = labels[label.dataset.text ?? ""] ?? "";
  }
  for (const control of document.querySelectorAll<HTMLElement>("[data-label]")) {
    control.title = labels[control.dataset.label ?? ""] ?? "";
    control.setAttribute("aria-label", control.title);
  }
}
