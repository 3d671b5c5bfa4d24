import assert from "node:assert/strict";
import { onPage, PHONE, setDisks } from "./harness.mjs";

const peg = (page, number) => page.locator(`#play-board [data-peg="${number}"]`);

onPage("the game takes clicks, drags and keys", "view=play&disks=2", async (page, sees) => {
  await peg(page, 1).click();
  await peg(page, 2).click();
  await sees("#score", "Moves 1 minimum 3 left 2");
  await peg(page, 1).dragTo(peg(page, 2));
  await sees("#message", "disk 2 cannot go on the smaller disk 1");
  await peg(page, 1).dragTo(peg(page, 3));
  await sees("#score", "Moves 2");
  await page.click("#undo");
  await page.keyboard.press("h");
  await sees("#message", "Hint: disk 2 from peg 1 to peg 3");
  await page.keyboard.type("r2");
  await peg(page, 3).press("Enter");
  await sees("#message", "Solved in 3 moves. Perfect!");
});

onPage("Undo and Redo are disabled when they can do nothing", "view=play", async (page, sees) => {
  const disabled = () => Promise.all(["#undo", "#redo"].map((id) => page.isDisabled(id)));
  await sees("#score", "Moves 0");
  assert.deepEqual(await disabled(), [true, true]);
  await page.keyboard.type("12");
  await sees("#score", "Moves 1");
  assert.deepEqual(await disabled(), [false, true]);
  await page.click("#undo");
  await sees("#score", "Moves 0");
  assert.deepEqual(await disabled(), [true, false]);
});

onPage("keys after Disks are moves, and Ctrl+Z undoes a move", "view=play", async (page, sees) => {
  await page.click("#disks", { clickCount: 3 });
  await page.keyboard.type("3\n13123213");
  await sees("#score", "Moves 4 minimum 7");
  await page.keyboard.press("Control+z");
  await peg(page, 1).click();
  await sees("#score", "Moves 3 minimum 7");
  assert.equal(await page.inputValue("#disks"), "3");
});

onPage("U undoes on a Korean keyboard", "view=play", async (page, sees) => {
  await page.keyboard.type("12");
  await sees("#score", "Moves 1");
  await page.dispatchEvent("body", "keydown", { key: "ㅕ", code: "KeyU" });
  await sees("#score", "Moves 0");
});

onPage(
  "an empty peg spoils no move, and a lifted disk can be dragged",
  "view=play",
  async (page, sees) => {
    await peg(page, 2).click();
    await sees("#message", "There is no disk on peg 2");
    await peg(page, 1).click();
    await peg(page, 3).click();
    await sees("#score", "Moves 1");
    await peg(page, 1).click();
    await peg(page, 1).dragTo(peg(page, 2));
    await sees("#score", "Moves 2");
    await peg(page, 1).dblclick();
    await page.locator("#play-board .strong").waitFor({ state: "detached" });
  },
);

onPage(
  "the game and the language outlast Back, a reload and another puzzle",
  "disks=3",
  async (page, sees) => {
    await page.click("#language");
    await page.click("#play-tab");
    await page.keyboard.type("1312u");
    await sees("#score", "이동 1회");
    await page.goBack();
    await sees(".caption", "시작");
    await page.click("#play-tab");
    await page.reload();
    await setDisks(page, 5);
    await sees("#score", "이동 0회");
    await setDisks(page, 3);
    await page.click("text=다시 실행 >> nth=0");
    await sees("#score", "이동 2회");
  },
);

onPage("what version 1 stored is read", "view=play&disks=3", async (page, sees) => {
  await page.evaluate(() => {
    localStorage["hanoikit/1/language"] = '"ko"';
    sessionStorage["hanoikit/1/game/3/3/classic"] = '{"moves":[[1,3],[1,2]],"played":2}';
    sessionStorage["hanoikit/1/answer"] = '"x y"';
    sessionStorage["hanoikit/1/names"] = '"x,y,z"';
  });
  await page.reload();
  await sees("#score", "이동 2회");
  await page.click("#check-tab");
  await sees("#report h2", "unfinished");
});

onPage(
  "eight pegs share a phone's width",
  "view=play&pegs=8",
  async (page, sees) => {
    await peg(page, 1).tap();
    await peg(page, 7).tap();
    await sees("#score", "Moves 1");
    assert.equal(await peg(page, 7).getAttribute("aria-label"), "peg 7: disks 1");
  },
  PHONE,
);
