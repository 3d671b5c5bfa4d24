class Solution {
    private fun moves(n: Int, from: Int, via: Int, to: Int): List<IntArray> =
        if (n == 0) listOf()
        else moves(n - 1, from, to, via) + listOf(intArrayOf(from, to)) + moves(n - 1, via, from, to)

    fun solution(n: Int): Array<IntArray> = moves(n, 1, 2, 3).toTypedArray()
}
