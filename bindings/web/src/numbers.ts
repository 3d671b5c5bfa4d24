import { words } from "./language";

/** A field for a whole number. What it cannot take is left as typed, with a note that says why. */
export class NumberField {
  constructor(
    readonly input: HTMLInputElement,
    private readonly note: HTMLElement,
  ) {}

  show(value: bigint | number | string): void {
    this.input.value = `${value}`;
    this.complain("");
  }

  read(least: bigint, most: bigint): bigint | undefined {
    const typed = this.input.value.normalize("NFKC").trim();
    const isWhole = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed);
    const value = isWhole ? BigInt(typed.replace(/\D/g, "")) : undefined;
    const fits = value !== undefined && least <= value && value <= most;
    this.complain(fits ? "" : words("wholeNumber", { least, most }));
    return fits ? value : undefined;
  }

  private complain(text: string): void {
    this.note.textContent = text;
    this.input.ariaInvalid = `${text !== ""}`;
  }
}
