val out = StringBuilder()

fun hanoi(n: Int, from: Int, via: Int, to: Int) {
    if (n == 0) return
    hanoi(n - 1, from, to, via)
    out.append(from).append(' ').append(to).append('\n')
    hanoi(n - 1, via, from, to)
}

fun main() {
    val n = readln().trim().toInt()
    out.append((1 shl n) - 1).append('\n')
    hanoi(n, 1, 2, 3)
    print(out)
}
