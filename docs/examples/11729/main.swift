func moves(_ n: Int, _ from: Int, _ via: Int, _ to: Int) -> String {
    if n == 0 { return "" }
    return moves(n - 1, from, to, via) + "\(from) \(to)\n" + moves(n - 1, via, from, to)
}

let n = Int(readLine()!)!
print((1 << n) - 1)
print(moves(n, 1, 2, 3), terminator: "")
