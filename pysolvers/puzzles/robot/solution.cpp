#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
const int FAR = 1000000000;

// The moves from start to each tile, or -1. The tile in row r and column c is r * width + c.
vector<int> distancesFrom(int start, int height, int width, vector<string>& grid) {
    vector<int> distance(height * width, -1), queue(height * width);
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

int solve(int height, int width, vector<string>& grid) {
    int start = 0;
    vector<int> dirt;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (grid[r][c] == 'o') start = r * width + c;
            if (grid[r][c] == '*') dirt.push_back(r * width + c);
        }
    }
    int count = dirt.size();
    if (count == 0) return 0;

    // best[cleaned][last]: the fewest moves that clean this set of dirt, and end on that one.
    vector<vector<int>> best(1 << count, vector<int>(count, FAR)), fromDirt(count);
    vector<int> fromStart = distancesFrom(start, height, width, grid);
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
    return *min_element(best.back().begin(), best.back().end());
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    while (true) {
        int width, height;
        cin >> width >> height;
        if (width == 0 && height == 0) break;
        vector<string> grid(height, string(width, ' '));
        for (int r = 0; r < height; r++) {
            cin >> grid[r];
        }
        int answer = solve(height, width, grid);
        cout << answer << "\n";
    }
}
