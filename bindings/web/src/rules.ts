// The rules in words, and the directions that they allow as arrows between pegs on a circle.
import { byId, element } from "./dom";
import type { Engine } from "./engine";
import type { Pair } from "./protocol";

const RING_RADIUS = 58;
const PEG_RADIUS = 13;
/** From a peg's centre to the end of an arrow. */
const ARROW_GAP = 17;

type Point = { x: number; y: number };

export async function showRules(engine: Engine): Promise<void> {
  const rules = await engine.ask({ kind: "rules" });
  if (!rules) return;
  byId("rules-text").replaceChildren(...rules.paragraphs.map((text) => element("p", "", text)));
  const count = Math.max(...rules.directions.flat());
  const pegs = Array.from({ length: count }, (_, index) => peg(index + 1, count));
  const arrows = rules.directions.map((pair) => arrow(pair, count));
  byId("directions").replaceChildren(...arrows, ...pegs);
}

/** The pegs go clockwise from the lower left. */
function place(peg: number, count: number): Point {
  const angle = (2 * Math.PI * (peg - 0.5)) / count;
  return { x: -RING_RADIUS * Math.sin(angle), y: RING_RADIUS * Math.cos(angle) };
}

function peg(number: number, count: number): SVGElement {
  const { x, y } = place(number, count);
  const label = shape("text", { x, y });
  label.textContent = `${number}`;
  const group = shape("g", {});
  group.append(shape("circle", { cx: x, cy: y, r: PEG_RADIUS }), label);
  return group;
}

function arrow([from, to]: Pair, count: number): SVGElement {
  const start = towards(place(from, count), place(to, count), ARROW_GAP + 4);
  const end = towards(place(to, count), place(from, count), ARROW_GAP);
  return shape("line", { x1: start.x, y1: start.y, x2: end.x, y2: end.y });
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function shape(tag: string, attributes: Record<string, number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}
