function hanoi(n, a, b, c) {
  if (n === 0) return;
  hanoi(n - 1, a, c, b);
  console.log(`${a} -> ${c}`);
  hanoi(n - 1, b, a, c);
}

async function main() {
  const disks = Number(require("fs").readFileSync(0, "utf8"));
  hanoi(disks, "A", "B", "C");
  console.log(totl);
}
main();
