import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const PAGE = new URL("../dist/index.html", import.meta.url).href;
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
});
after(() => browser.close());

/** Runs a test on a fresh page, which must raise no error and request nothing. */
function onPage(name, hash, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ locale: "en-GB", ...options });
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|blob):/.test(request.url()) || trouble.push(request.url()),
    );
    await page.goto(`${PAGE}#${hash}`);
    await body(page, (selector, hasText) => page.locator(selector, { hasText }).first().waitFor());
    assert.deepEqual(trouble, []);
    await page.close();
  });
}

const stacks = (page, id) =>
  page.locator(`#${id} .peg`).evaluateAll((pegs) => pegs.map((peg) => peg.ariaLabel));

onPage("learn steps, scrubs and plays, with the calls and phase", "disks=3", async (page, sees) => {
  await sees("#caption", "the minimum is 7");
  await page.keyboard.press("ArrowRight");
  await sees("#caption", "Move 1: disk 1, peg 1 → peg 3");
  assert.equal(await page.locator("#calls li").count(), 3);
  await page.locator("#scrub").fill("4");
  await sees("[aria-current]", "Move disk 3 to peg 3");
  assert.deepEqual(await stacks(page, "learn-board"), [
    "peg 1: empty",
    "peg 2: disks 2, 1",
    "peg 3: disks 3",
  ]);
  await page.selectOption("#speed", "16");
  await page.click("#run");
  await sees("#caption", "Move 7:");
  await sees("#run", "Play");
});

onPage("a link reproduces any move of 64 disks", "disks=64", async (page, sees) => {
  await sees("#caption", "Start");
  await page.fill("#step", `${2n ** 63n}`);
  await page.keyboard.press("Enter");
  await page.waitForURL(/step=9223372036854775808/);
  await page.reload();
  await sees("#caption", "disk 64, peg 1 → peg 3");
});

onPage(
  "a search can be abandoned, or refused",
  "disks=40&pegs=8&rules=cyclic",
  async (page, sees) => {
    await sees("#working", "Working");
    await page.fill("#disks", "2");
    await page.keyboard.press("Enter");
    await sees("#searched", "no recursion");
    await page.fill("#disks", "64");
    await page.keyboard.press("Enter");
    await page.locator("#error", { hasText: "too large to search" }).waitFor({ timeout: 120_000 });
  },
);

onPage("the game takes clicks, drags and keys", "view=play&disks=2", async (page, sees) => {
  const peg = (number) => page.locator(`#play-board [data-peg="${number}"]`);
  await peg(1).click();
  await peg(2).click();
  await sees("#score", "Moves 1 minimum 3 left 2");
  await peg(1).dragTo(peg(2));
  await sees("#message", "disk 2 cannot go on the smaller disk 1");
  await peg(1).dragTo(peg(3));
  await sees("#score", "Moves 2");
  await page.click("#undo");
  await page.keyboard.press("h");
  await sees("#message", "Hint: disk 2 from peg 1 to peg 3");
  await page.keyboard.type("r2");
  await peg(3).press("Enter");
  await sees("#message", "Solved in 3 moves. Perfect!");
});

onPage(
  "check marks the line, and text stays text",
  "view=check&disks=2&rules=<b>",
  async (page, sees) => {
    await page.fill("#answer", "1 3\n1 3 # <img src=x onerror=alert(1)>\n");
    await sees("#report h2", "move 2, on line 2, breaks the rules");
    await sees("mark", "1 3 # <img src=x");
    assert.equal(await page.locator("img, b").count(), 0);
    assert.equal((await stacks(page, "report")).at(-1), "peg 3: disks 1");
  },
);

onPage(
  "a large paste is checked unseen, and too large a drop is refused",
  "view=check&disks=2",
  async (page, sees) => {
    const send = (type, repeats) =>
      page.evaluate(
        ([type, repeats]) => {
          const [data, text] = [new DataTransfer(), "1 2\n2 1\n".repeat(repeats)];
          if (type === "paste") data.setData("text", text);
          else data.items.add(new File([text], "answer.txt"));
          const options = {
            clipboardData: data,
            dataTransfer: data,
            bubbles: true,
            cancelable: true,
          };
          const event = new (type === "paste" ? ClipboardEvent : DragEvent)(type, options);
          document.getElementById("answer").dispatchEvent(event);
        },
        [type, repeats],
      );
    await send("paste", 500_000);
    await sees("#report", "Read 1000000 moves");
    await send("drop", 2);
    await sees("#report", "Read 4 moves");
    await send("drop", 5_000_000);
    await sees("#loaded", "too large");
  },
);

onPage(
  "a Korean phone gets Korean hints, and can switch",
  "view=check&disks=2",
  async (page, sees) => {
    await page.fill("#answer", "1 3\n1 2\n3 2\n");
    await sees(".hint", "2번 기둥과 3번 기둥을 서로 바꾸면");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.click("#language");
    await sees(".hint", "peg 2 and peg 3 exchanged");
    await page.fill("#answer", "0 1\n0 2\n1 2\n");
    await sees(".hint", "“First peg is 0”");
    await page.fill("#answer", "2\n1 2\n1 3\n2 3\n");
    await sees(".hint", "one too few");
  },
  { locale: "ko-KR", viewport: { width: 360, height: 740 }, hasTouch: true },
);

for (const [reducedMotion, flights] of [
  ["reduce", 0],
  ["no-preference", 1],
]) {
  onPage(
    `with motion at ${reducedMotion}, ${flights} disks fly`,
    "disks=3",
    async (page, sees) => {
      await sees("#caption", "Start");
      await page.evaluate(() => {
        window.flights = 0;
        Element.prototype.animate = () => window.flights++;
      });
      await page.click("#forward");
      await sees("#caption", "Move 1");
      assert.equal(await page.evaluate(() => window.flights), flights);
    },
    { reducedMotion },
  );
}
