import java.io.*;
import java.util.*;

public class Main {
    static int solve(int height, int width, char[][] grid) {
        // left[cell]: how many more empty neighbours make it fall. A border of 0s, which only go
        // below 0 and so never fall, saves the tests for the map's edge.
        int stride = width + 2;
        byte[] left = new byte[(height + 2) * stride];
        int[] queue = new int[height * width];
        int head = 0, tail = 0;
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                int cell = (r + 1) * stride + c + 1;
                if (grid[r][c] == '.') queue[tail++] = cell;
                else left[cell] = (byte) (grid[r][c] - '0');
            }
        }
        int[] around = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
        for (int waves = 0; ; waves++) {
            // The cells before this place in the queue are empty when the wave comes.
            int emptied = tail;
            while (head < emptied) {
                int cell = queue[head++];
                for (int step : around) {
                    if (--left[cell + step] == 0) queue[tail++] = cell + step;
                }
            }
            if (tail == emptied) return waves;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words;
        words = new StringTokenizer(in.readLine());
        int height = Integer.parseInt(words.nextToken());
        int width = Integer.parseInt(words.nextToken());
        char[][] grid = new char[height][width];
        for (int r = 0; r < height; r++) {
            grid[r] = in.readLine().trim().toCharArray();
        }
        int answer = solve(height, width, grid);
        System.out.println(answer);
    }
}
