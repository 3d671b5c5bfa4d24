import { fieldsOf, parseAddress, readAddress, VIEWS, writeAddress } from "./address";
import { CheckView } from "./check";
import { byId, type View } from "./dom";
import { Engine } from "./engine";
import { switchLanguage, translatePage } from "./language";
import { LearnView } from "./learn";
import { PlayView } from "./play";

const SETTINGS = ["disks", "pegs", "rules"] as const;

const address = readAddress();
let engine = startEngine();
const views: Record<(typeof VIEWS)[number], View> = {
  learn: new LearnView(
    () => engine,
    address,
    () => writeAddress(address),
  ),
  play: new PlayView(() => engine),
  check: new CheckView(() => engine),
};

function startEngine(): Engine {
  const { disks, pegs, rules } = address;
  return new Engine({ disks, pegs, rules }, ({ busy, error }) => {
    document.body.setAttribute("aria-busy", `${busy}`);
    if (busy) return;
    byId("error").textContent = error ?? "";
    byId("views").hidden = error !== undefined;
  });
}

function render(): void {
  if (SETTINGS.some((name) => address[name] !== engine.puzzle[name])) {
    engine.close();
    engine = startEngine();
  }
  translatePage();
  byId("error").textContent = "";
  byId("views").hidden = false;
  document.body.setAttribute("aria-busy", "false");
  for (const name of SETTINGS) byId<HTMLInputElement>(name).value = `${address[name]}`;
  for (const name of VIEWS) {
    byId(name).hidden = name !== address.view;
    byId(`${name}-tab`).setAttribute("aria-pressed", `${name === address.view}`);
    views[name].hide?.();
  }
  views[address.view].show();
  writeAddress(address);
}

function change(changes: Record<string, string>): void {
  const fields = new URLSearchParams({ ...Object.fromEntries(fieldsOf(address)), ...changes });
  Object.assign(address, parseAddress(fields));
  render();
}

for (const name of SETTINGS) {
  const control = byId<HTMLInputElement>(name);
  control.onchange = () => change({ [name]: control.value, step: "0" });
}
for (const view of VIEWS) byId(`${view}-tab`).onclick = () => change({ view });
byId("language").onclick = () => {
  switchLanguage();
  render();
};
window.onhashchange = () => {
  Object.assign(address, readAddress());
  render();
};
window.onkeydown = (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const owners = key === " " ? "input, select, textarea, button" : "input, select, textarea";
  if (ctrlKey || metaKey || altKey || (target as Element).closest(owners)) return;
  if (views[address.view].press?.(key)) event.preventDefault();
};
render();
