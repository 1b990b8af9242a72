import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[str]) -> int | str:
    # One queue, with the fires ahead of the person, so that in each minute the fire moves first.
    cells = [(r, c) for r in range(height) for c in range(width) if grid[r][c] in "FJ"]
    queue = deque((r, c, grid[r][c], 0) for r, c in sorted(cells, key=lambda at: grid[at[0]][at[1]]))
    free = [[cell == "." for cell in line] for line in grid]
    while queue:
        row, column, who, minute = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if not (0 <= r < height and 0 <= c < width):
                if who == "J":
                    return minute + 1
            elif free[r][c]:
                free[r][c] = False
                queue.append((r, c, who, minute + 1))
    return "IMPOSSIBLE"


height, width = map(int, input().split())
grid = [input().strip() for _ in range(height)]
print(solve(height, width, grid))
