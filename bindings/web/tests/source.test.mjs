import assert from "node:assert/strict";
import { onPage, openSource, PAGE, PHONE, paste, RIGHT_PROGRAM, stacks } from "./harness.mjs";

const IN_C = `void shift(char from, char to, char by, int k) { // <img src=x>
  if (k == 0) return;
  shift(from, by, to, k - 1);
  printf("%c %c", from, to);
  shift(by, from, to, k - 1);
}
int main() { shift('L', 'R', 'M', 3); }`;

const IN_PYTHON = `def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print(a, "->", c)
    hanoi(n - 1, b, a, c)

hanoi(int(input()), "A", "B", "C")
`;
const IN_JAVASCRIPT = `function hanoi(n, a, b, c) {
  if (n === 0) return;
  hanoi(n - 1, a, c, b);
  console.log(a + " -> " + c);
  hanoi(n - 1, b, a, c);
}
hanoi(4, "A", "B", "C");
`;
const EDITOR = "#source .cm-content";
const TRIAL_MS = 90_000;

async function run(page, sees, name, text) {
  await openSource(page, name, text);
  await sees("#reading", "Press Run");
  await page.click("#run-source");
  await sees("#reading h2", "", TRIAL_MS);
  return page.innerText("#reading");
}

onPage(
  "a program runs only when asked, and one click applies its fix",
  "view=code",
  async (page, sees) => {
    await paste(page, EDITOR, IN_PYTHON.replace("b, a, c", "b, c, a"));
    await sees("#reading", "Press Run");
    assert.equal(await page.inputValue("#source-language"), "py");
    assert.equal(page.workers().filter((worker) => worker.url().startsWith("data:")).length, 0);
    await page.click("#run-source");
    await sees("#reading h2.bad", "wrong-answer", TRIAL_MS);
    await sees(".cm-line.culprit", "hanoi(n - 1, b, c, a)");
    await sees("#reading .stream", "A -> B");
    await page.click("text=Apply the fix");
    await sees("#reading h2.good", "accepted", TRIAL_MS);
    await sees("#code .caption.good", "7 moves");
    assert.ok(!page.url().includes("hanoi("));
    await page.click("#source-undo");
    await sees(EDITOR, "hanoi(n - 1, b, c, a)");
    assert.equal(await page.locator("#reading .good").count(), 0);
  },
);

onPage("what reading alone would pass is caught by running", "view=code", async (page, sees) => {
  for (const [right, wrong] of [
    ["  hanoi(n - 1, b", "  // hanoi(n - 1, b"],
    ["n === 0", "n = 1"],
    ['a + " -> " + c', '"A -> C"'],
  ]) {
    await run(page, sees, "a.js", IN_JAVASCRIPT.replace(right, wrong));
    await sees("#reading h2.bad");
  }
  assert.match(await run(page, sees, "a.js", IN_JAVASCRIPT), /^accepted/);
  await sees("#code .caption.good", "15 moves");
});

onPage(
  "what Node has and the page lacks is not held against it",
  "view=code",
  async (page, sees) => {
    const report = await run(page, sees, "a.js", `process.hrtime.bigint();\n${IN_JAVASCRIPT}`);
    assert.match(report, /^not-read.*hrtime does not exist/s);
  },
);

onPage("a source file keeps the fences in its own text", "view=code", async (page, sees) => {
  const example = "notes = '\\\n```\\\nshow(3)\\\n```'\n";
  assert.match(await run(page, sees, "a.py", example + IN_PYTHON), /^accepted/);
});

onPage(
  "a loop, a flood and a recursion are stopped, and the next run works",
  "view=code",
  async (page, sees) => {
    for (const [name, text, expected] of [
      ["a.py", "while True: pass", /time|end/],
      ["a.py", "while True: print('A -> B')", /illegal|rules|much|end/],
      [
        "a.py",
        "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return [f(n)]\nf(1)",
        /RecursionError|memory|time/,
      ],
      ["a.js", "for (;;);", /time|end/],
      ["a.js", "const f = () => [f()];\nf();", /call stack/],
    ]) {
      assert.match(await run(page, sees, name, text), expected);
      assert.equal(await page.locator("#reading .good").count(), 0);
    }
    assert.match(await run(page, sees, "a.js", IN_JAVASCRIPT), /^accepted/);
    await openSource(page, "a.py", "while True: pass");
    await page.click("#run-source");
    await sees("#progress", "Run ", TRIAL_MS);
    await page.click("#stop");
    assert.match(await run(page, sees, "a.py", IN_PYTHON), /^accepted/);
  },
);

onPage("a program's worker has no network and no storage", "view=code", async (page, sees) => {
  await run(page, sees, "a.js", IN_JAVASCRIPT);
  const worker = page.workers().find((worker) => worker.url().startsWith("data:"));
  const reach = await worker.evaluate(() => {
    try {
      return [origin, indexedDB.open("probe")];
    } catch (error) {
      return [origin, error.name];
    }
  });
  assert.deepEqual(reach, ["null", "SecurityError"]);
  const policy = await page.getAttribute("meta[http-equiv]", "content");
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /connect-src/);
});

onPage(
  "another language is read and traced, and is never green",
  "view=code&disks=3",
  async (page, sees) => {
    await page.fill(EDITOR, IN_C);
    await sees("#reading", "read, not run");
    await sees("#code .caption.bad", "is illegal");
    await sees(".cm-line.current", "printf");
    await sees("#code .calls", "shift(L, R, M, 3)");
    await sees("#reading .fix", "shift(by, to, from, k - 1);");
    await sees(".cm-line.culprit", "shift(by, from, to");
    assert.equal(await page.locator("#code img").count(), 0);
    assert.ok(await page.isHidden("#run-source"));

    await page.fill(EDITOR, IN_C.replace("by, from, to", "by, to, from"));
    await sees("#reading h2", "follow the right pattern");
    await sees("#code .caption", "7 moves");
    assert.equal(await page.locator("#code .good").count(), 0);
    await page.reload();
    await sees("#reading", "Not checked");
    await page.click("#code .first");
    await sees("#code .caption", "Start");
    assert.equal((await stacks(page, "code"))[0], "L: disks 3, 2, 1");
    await page.click("#reading button");
    await sees("#answer");
  },
);

onPage(
  "source from Check, a dropped file or a message can be undone",
  "view=code",
  async (page, sees) => {
    await paste(page, EDITOR, `Here it is:\n\`\`\`js\n${IN_JAVASCRIPT}\`\`\`\nGood luck!`);
    await page.locator(EDITOR, { hasText: "Good luck" }).waitFor({ state: "detached" });
    await page.click("#check-tab");
    await page.fill("#answer", IN_C);
    await page.click("text=Open it in Code");
    await sees("#reading h2.bad");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "a.py"));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, IN_PYTHON);
    await sees(EDITOR, "def hanoi");
    await page.click("#source-undo");
    await sees(EDITOR, "void shift");
    await page.click("#source-undo");
    await sees(EDITOR, "function hanoi");
    await sees("#run-source");
  },
);

onPage(
  "in Korean a function keeps its name",
  "view=code",
  async (page, sees) => {
    await openSource(page, "a.c", IN_C.replaceAll("shift", "hanoi"));
    await sees("#reading h2", "hanoi");
    assert.doesNotMatch(await page.innerText("#reading"), /Hanoi/);
  },
  { ...PHONE, locale: "ko" },
);

onPage("the source that release 309c26c kept opens whole", "", async (page, sees) => {
  await page.evaluate((text) => {
    sessionStorage.setItem("hanoikit/1/source", JSON.stringify(text));
    sessionStorage.setItem("hanoikit/1/source-ending", JSON.stringify("c"));
  }, IN_C);
  await page.goto(`${PAGE}#view=code&disks=3`);
  await page.reload();
  await sees("#reading h2.bad");
  assert.equal((await page.locator(".cm-line").allTextContents()).join("\n"), IN_C);
});

onPage("the exercise that the last release kept is where Code opens", "", async (page, sees) => {
  await page.evaluate(
    (kept) => sessionStorage.setItem("hanoikit/1/program", JSON.stringify(kept)),
    RIGHT_PROGRAM,
  );
  await page.reload();
  await page.click("#code-tab");
  await sees("#editor");
  await page.waitForURL((url) => url.hash.includes(RIGHT_PROGRAM));
});
