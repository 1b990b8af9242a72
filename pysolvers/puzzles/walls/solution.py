import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, k: int, grid: list[str]) -> int:
    # A cell is worth entering again only with fewer walls broken than before.
    fewest = [[k + 1] * width for _ in range(height)]
    fewest[0][0] = 0
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, column, broken, length = queue.popleft()
        if row == height - 1 and column == width - 1:
            return length
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < height and 0 <= c < width:
                after = broken + (grid[r][c] == "1")
                if after < fewest[r][c]:
                    fewest[r][c] = after
                    queue.append((r, c, after, length + 1))
    return -1


height, width = map(int, input().split())
grid = [input().strip() for _ in range(height)]
print(solve(height, width, 1, grid))
