import java.io.*;
import java.util.*;

public class Main {
    static boolean[] lit, near, entered;
    static int[] queue;
    static int tail;

    // A room is entered once it is both lit and beside a room that has been.
    static void tryToEnter(int room) {
        if (lit[room] && near[room] && !entered[room]) {
            entered[room] = true;
            queue[tail++] = room;
        }
    }

    static int solve(int n, int[][] switches) {
        // Room (x, y) is x * stride + y. A border of dark rooms saves the tests for the barn's edge.
        int stride = n + 2, rooms = stride * stride;
        // A room's switches are a chain: first[room], then next[that one], and so on until -1.
        int[] first = new int[rooms], next = new int[switches.length];
        Arrays.fill(first, -1);
        for (int i = 0; i < switches.length; i++) {
            int room = switches[i][0] * stride + switches[i][1];
            next[i] = first[room];
            first[room] = i;
        }
        lit = new boolean[rooms];
        near = new boolean[rooms];
        entered = new boolean[rooms];
        queue = new int[rooms];
        int start = stride + 1, count = 1;
        lit[start] = near[start] = true;
        tryToEnter(start);
        int[] beside = {-stride, stride, -1, 1};
        for (int head = 0; head < tail; head++) {
            int room = queue[head];
            for (int i = first[room]; i >= 0; i = next[i]) {
                int target = switches[i][2] * stride + switches[i][3];
                if (!lit[target]) count++;
                lit[target] = true;
                tryToEnter(target);
            }
            for (int step : beside) {
                near[room + step] = true;
                tryToEnter(room + step);
            }
        }
        return count;
    }

    static int readNumber(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int n = readNumber(in), m = readNumber(in);
        int[][] switches = new int[m][4];
        for (int[] each : switches) {
            for (int i = 0; i < 4; i++) each[i] = readNumber(in);
        }
        System.out.println(solve(n, switches));
    }
}
