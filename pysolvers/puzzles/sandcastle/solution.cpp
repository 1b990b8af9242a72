#include <iostream>
#include <string>
#include <vector>
using namespace std;

int solve(int height, int width, vector<string>& grid) {
    // left[cell]: how many more empty neighbours make it fall. A border of 0s, which only go
    // below 0 and so never fall, saves the tests for the map's edge.
    int stride = width + 2;
    vector<int> left((height + 2) * stride), queue(height * width);
    int head = 0, tail = 0;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            int cell = (r + 1) * stride + c + 1;
            if (grid[r][c] == '.') queue[tail++] = cell;
            else left[cell] = grid[r][c] - '0';
        }
    }
    int around[] = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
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

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int height, width;
    cin >> height >> width;
    vector<string> grid(height, string(width, ' '));
    for (int r = 0; r < height; r++) {
        cin >> grid[r];
    }
    int answer = solve(height, width, grid);
    cout << answer << "\n";
}
