import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[list[int]]) -> int:
    # Each ripe tomato's cell holds its day, plus one.
    queue = deque((r, c) for r in range(height) for c in range(width) if grid[r][c] == 1)
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < height and 0 <= c < width and grid[r][c] == 0:
                grid[r][c] = grid[row][column] + 1
                queue.append((r, c))
    if any(0 in line for line in grid):
        return -1
    return max(1, *map(max, grid)) - 1


width, height = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(height)]
print(solve(height, width, grid))
