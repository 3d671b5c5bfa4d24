const lines = [];

function hanoi(n, from, via, to) {
  if (n === 0) return;
  hanoi(n - 1, from, to, via);
  lines.push(`${from} ${to}`);
  hanoi(n - 1, via, from, to);
}

hanoi(Number(require("node:fs").readFileSync(0, "utf8")), 1, 2, 3);
console.log(`${lines.length}\n${lines.join("\n")}`);
