import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final int FAR = 1_000_000_000;

    // The moves from start to each tile, or -1. The tile in row r and column c is r * width + c.
    static int[] distancesFrom(int start, int height, int width, char[][] grid) {
        int[] distance = new int[height * width];
        int[] queue = new int[height * width];
        Arrays.fill(distance, -1);
        int head = 0, tail = 0;
        distance[start] = 0;
        queue[tail++] = start;
        while (head < tail) {
            int tile = queue[head++];
            for (int d = 0; d < 4; d++) {
                int r = tile / width + DR[d], c = tile % width + DC[d];
                if (r < 0 || r >= height || c < 0 || c >= width || grid[r][c] == 'x') continue;
                if (distance[r * width + c] >= 0) continue;
                distance[r * width + c] = distance[tile] + 1;
                queue[tail++] = r * width + c;
            }
        }
        return distance;
    }

    static int solve(int height, int width, char[][] grid) {
        int start = 0, count = 0;
        int[] dirt = new int[height * width];
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (grid[r][c] == 'o') start = r * width + c;
                if (grid[r][c] == '*') dirt[count++] = r * width + c;
            }
        }
        if (count == 0) return 0;

        // best[cleaned][last]: the fewest moves that clean this set of dirt, and end on that one.
        int[][] best = new int[1 << count][count];
        for (int[] row : best) Arrays.fill(row, FAR);
        int[] fromStart = distancesFrom(start, height, width, grid);
        int[][] fromDirt = new int[count][];
        for (int i = 0; i < count; i++) {
            if (fromStart[dirt[i]] < 0) return -1;
            best[1 << i][i] = fromStart[dirt[i]];
            fromDirt[i] = distancesFrom(dirt[i], height, width, grid);
        }
        for (int cleaned = 1; cleaned < 1 << count; cleaned++) {
            for (int last = 0; last < count; last++) {
                if (best[cleaned][last] == FAR) continue;
                for (int next = 0; next < count; next++) {
                    int more = cleaned | 1 << next;
                    int moves = best[cleaned][last] + fromDirt[last][dirt[next]];
                    if (more != cleaned && moves < best[more][next]) best[more][next] = moves;
                }
            }
        }
        int fewest = FAR;
        for (int moves : best[(1 << count) - 1]) fewest = Math.min(fewest, moves);
        return fewest;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words;
        while (true) {
            words = new StringTokenizer(in.readLine());
            int width = Integer.parseInt(words.nextToken());
            int height = Integer.parseInt(words.nextToken());
            if (width == 0 && height == 0) break;
            char[][] grid = new char[height][width];
            for (int r = 0; r < height; r++) {
                grid[r] = in.readLine().trim().toCharArray();
            }
            int answer = solve(height, width, grid);
            System.out.println(answer);
        }
    }
}
