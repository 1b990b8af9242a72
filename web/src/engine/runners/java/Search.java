package pysolvers;

import java.util.ArrayDeque;

/** The fixed search by which the engine's speed is measured. It prints its time in nanoseconds. */
public class Search {
    static final int SIZE = 400;
    static final int[] DY = {-1, 1, 0, 0}, DX = {0, 0, -1, 1};

    static class Cell {
        final int y, x, moves;

        Cell(int y, int x, int moves) { this.y = y; this.x = x; this.moves = moves; }
    }

    public static void main(String[] args) {
        long started = System.nanoTime();
        boolean[][] seen = new boolean[SIZE][SIZE];
        ArrayDeque<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0, 0));
        seen[0][0] = true;
        while (!queue.isEmpty()) {
            Cell cell = queue.poll();
            for (int way = 0; way < 4; way++) {
                int y = cell.y + DY[way], x = cell.x + DX[way];
                if (y < 0 || x < 0 || y >= SIZE || x >= SIZE || seen[y][x]) continue;
                seen[y][x] = true;
                queue.add(new Cell(y, x, cell.moves + 1));
            }
        }
        System.out.println(System.nanoTime() - started);
    }
}
