"""Programs that read a barn and print a placeholder, by language."""

_PYTHON = """\
import sys

input = sys.stdin.readline


def solve(n, switches):
    # COMMENT
    return 1


n, m = map(int, input().split())
switches = [tuple(map(int, input().split())) for _ in range(m)]
print(solve(n, switches))
"""
_JAVA = """\
import java.io.*;
import java.util.*;

public class Main {
    static int solve(int n, int[][] switches) {
        // COMMENT
        return 1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int m = Integer.parseInt(words.nextToken());
        int[][] switches = new int[m][4];
        for (int[] each : switches) {
            words = new StringTokenizer(in.readLine());
            for (int i = 0; i < 4; i++) each[i] = Integer.parseInt(words.nextToken());
        }
        System.out.println(solve(n, switches));
    }
}
"""
_CPP = """\
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Switch {
    int x, y, a, b;
};

int solve(int n, vector<Switch>& switches) {
    // COMMENT
    return 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<Switch> switches(m);
    for (Switch& each : switches) cin >> each.x >> each.y >> each.a >> each.b;
    cout << solve(n, switches) << "\\n";
}
"""

STARTERS = {"python": _PYTHON, "java": _JAVA, "cpp": _CPP}
