import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[str]) -> int:
    broken = [[-1] * width for _ in range(height)]
    broken[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < height and 0 <= c < width and broken[r][c] == -1:
                if grid[r][c] == "1":
                    broken[r][c] = broken[row][column] + 1
                    queue.append((r, c))
                else:
                    broken[r][c] = broken[row][column]
                    queue.appendleft((r, c))
    return broken[height - 1][width - 1]


width, height = map(int, input().split())
grid = [input().strip() for _ in range(height)]
print(solve(height, width, grid))
