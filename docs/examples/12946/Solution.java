import java.util.ArrayList;
import java.util.List;

class Solution {
    private final List<int[]> moves = new ArrayList<>();

    private void hanoi(int n, int from, int via, int to) {
        if (n == 0) return;
        hanoi(n - 1, from, to, via);
        moves.add(new int[] {from, to});
        hanoi(n - 1, via, from, to);
    }

    public int[][] solution(int n) {
        hanoi(n, 1, 2, 3);
        return moves.toArray(new int[0][]);
    }
}
