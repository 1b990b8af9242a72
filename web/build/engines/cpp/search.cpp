// The fixed search that `slowness` times: breadth first, over a room with scattered walls, from several starts.
#include <cstdio>
#include <cstring>
#include <queue>

const int SIDE = 500, SEARCHES = 40;
const int DOWN[] = {0, 0, 1, -1}, RIGHT[] = {1, -1, 0, 0};
int moves[SIDE][SIDE];

// Apart from main, as a browser optimises a function only between its calls.
__attribute__((noinline)) int movesFrom(int start) {
  std::memset(moves, 0, sizeof moves);
  std::queue<std::pair<int, int>> todo;
  todo.push({start, 0});
  moves[start][0] = 1;
  for (; !todo.empty(); todo.pop()) {
    auto [row, column] = todo.front();
    for (int way = 0; way < 4; way++) {
      int r = row + DOWN[way], c = column + RIGHT[way];
      if (r < 0 || c < 0 || r >= SIDE || c >= SIDE || moves[r][c] || (r * 7 + c * 13) % 11 == 5) continue;
      moves[r][c] = moves[row][column] + 1;
      todo.push({r, c});
    }
  }
  return moves[SIDE - 1][SIDE - 1];
}

int main() {
  int sum = 0;
  for (int start = 0; start < SEARCHES; start++) sum += movesFrom(start);
  std::printf("%d\n", sum);
}
