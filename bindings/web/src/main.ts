import { type Address, address, changeAddress, readAddress, saveAddress, VIEWS } from "./address";
import { CheckView } from "./check";
import { CodeView } from "./code";
import { byId, showError } from "./dom";
import { Engine } from "./engine";
import { routeKey } from "./keys";
import { switchLanguage, translatePage } from "./language";
import { LearnView } from "./learn";
import { PlayView } from "./play";
import { showRules } from "./rules";
import { chosenPuzzle, Settings } from "./settings";
import { recall } from "./storage";
import { setStale, type View } from "./view";

const engine = new Engine(chosenPuzzle());
const settings = new Settings(navigate);
const views: Record<Address["view"], View> = {
  learn: new LearnView(engine),
  code: new CodeView(engine),
  play: new PlayView(engine),
  check: new CheckView(engine, navigate),
};

function navigate(changes: Partial<Address>): void {
  changeAddress(changes);
  render();
}

function render(): void {
  const isNewPuzzle = engine.turnTo(chosenPuzzle());
  translatePage();
  settings.show();
  for (const name of VIEWS) {
    byId(name).hidden = name !== address.view;
    byId(`${name}-tab`).ariaPressed = `${name === address.view}`;
    if (isNewPuzzle) setStale(byId(name), true);
    views[name].hide?.();
  }
  showError("");
  showRules(engine);
  views[address.view].show();
  saveAddress();
}

for (const view of VIEWS) {
  byId(`${view}-tab`).onclick = () => navigate({ view, program: recall("program", "") });
}
byId("language").onclick = () => {
  switchLanguage();
  render();
};
window.onhashchange = () => {
  readAddress();
  render();
};
// A button that was clicked would keep the focus, and take the space bar from the view.
window.onclick = ({ detail, target }) => {
  if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
};
window.onkeydown = (event) => routeKey(event, views[address.view]);
render();
