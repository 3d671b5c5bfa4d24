function solution(n, from = 1, via = 2, to = 3) {
  if (n === 0) return [];
  return [...solution(n - 1, from, to, via), [from, to], ...solution(n - 1, via, from, to)];
}
