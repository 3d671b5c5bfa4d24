func moves(_ n: Int, _ from: Int, _ via: Int, _ to: Int) -> [[Int]] {
    if n == 0 { return [] }
    return moves(n - 1, from, to, via) + [[from, to]] + moves(n - 1, via, from, to)
}

func solution(_ n: Int) -> [[Int]] {
    return moves(n, 1, 2, 3)
}
