import { element } from "./dom";
import type { Position } from "./protocol";

export type Marks = {
  /** The class that gives the marked disks their colour. */
  tone?: string;
  strong?: number | null;
  /** The smallest and largest of the disks to tint. */
  tinted?: [number, number];
  lifted?: number;
};

const SKY_LEVELS = 1.8;
const MOST_NUMBERED_DISKS = 20;

/** Pegs and disks. A disk keeps its element, so that it can be seen to travel. */
export class Board {
  private pegs: HTMLElement[] = [];
  private disks: HTMLElement[] = [];
  private position: Position = [];

  constructor(
    readonly root: HTMLElement,
    private readonly pegTag: "button" | "div" = "div",
  ) {}

  show(position: Position, marks: Marks = {}, travelMs = 0): void {
    const count = position.flatMap((stack) => stack.disks).length;
    if (count !== this.disks.length || position.length !== this.pegs.length) {
      this.build(position.length, count);
    }
    const levels = count + SKY_LEVELS;
    const sky = `${(100 * (levels - 1)) / levels}%`;
    const hasMoved = (disk: number, peg: number): boolean =>
      !this.position[peg]?.disks.includes(disk);
    const moved = position.flatMap(({ disks }, peg) => disks.filter((disk) => hasMoved(disk, peg)));
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches || moved.length !== 1;
    this.root.className = `board ${marks.tone ?? ""}`;
    position.forEach((stack, peg) => {
      this.pegs[peg]?.replaceChildren(stack.label);
      this.pegs[peg]?.setAttribute("aria-label", stack.description);
      stack.disks.forEach((number, level) => {
        const disk = this.disks[number - 1];
        if (!disk) return;
        const before = { left: disk.style.left, bottom: disk.style.bottom };
        const left = `${(100 * (peg + 0.5)) / position.length}%`;
        const bottom = number === marks.lifted ? sky : `${(100 * level) / levels}%`;
        Object.assign(disk.style, { left, bottom });
        const [smallest, largest] = marks.tinted ?? [0, 0];
        disk.classList.toggle("tinted", smallest <= number && number <= largest);
        disk.classList.toggle("strong", number === marks.strong || number === marks.lifted);
        if (before.left !== left) for (const flight of disk.getAnimations()) flight.cancel();
        if (!isStill && travelMs > 0 && moved[0] === number && before.left) {
          const path = [
            before,
            { ...before, bottom: sky },
            { left, bottom: sky },
            { left, bottom },
          ];
          disk.animate(path, { duration: travelMs, easing: "ease-in-out" });
        }
      });
    });
    this.position = position;
  }

  /** The peg under a point of the window, counting from 1. */
  pegAt(x: number): number {
    const { left, width } = this.root.getBoundingClientRect();
    return Math.min(
      Math.max(Math.ceil(((x - left) / width) * this.pegs.length), 1),
      this.pegs.length,
    );
  }

  /** Holds a disk at a point of the window, until the next `show`. */
  drag(disk: number, x: number, y: number): void {
    const shown = this.disks[disk - 1];
    const area = shown?.parentElement?.getBoundingClientRect();
    if (!shown || !area) return;
    shown.style.left = `${Math.min(Math.max(x - area.left, 0), area.width)}px`;
    shown.style.bottom = `${area.bottom - y - shown.offsetHeight / 2}px`;
  }

  private build(pegs: number, disks: number): void {
    this.pegs = Array.from({ length: pegs }, (_, index) => {
      const peg = element(this.pegTag, "peg");
      if (this.pegTag === "div") peg.setAttribute("role", "img");
      peg.dataset.peg = `${index + 1}`;
      return peg;
    });
    this.disks = Array.from({ length: disks }, (_, index) => {
      const disk = element("div", "disk", disks <= MOST_NUMBERED_DISKS ? `${index + 1}` : "");
      disk.style.width = `${(32 + (62 * (index + 1)) / disks) / pegs}%`;
      return disk;
    });
    const stacks = element("div", "stacks", ...this.disks);
    stacks.setAttribute("aria-hidden", "true");
    this.root.style.setProperty("--levels", `${disks + SKY_LEVELS}`);
    this.root.replaceChildren(...this.pegs, stacks);
    this.position = [];
  }
}
