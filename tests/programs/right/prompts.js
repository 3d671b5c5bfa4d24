function hanoi(n, a, b, c) {
  if (n === 0) return;
  hanoi(n - 1, a, c, b);
  console.log(`${a} -> ${c}`);
  hanoi(n - 1, b, a, c);
}

const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
lines.setPrompt("How many disks?\n");
lines.prompt();
lines.on("line", async (line) => {
  hanoi(Number(line), "A", "B", "C");
  lines.close();
});
