import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[str]) -> int:
    # The keys that are held are the bits of a number, and each such number has its own marks.
    seen = [[[False] * width for _ in range(height)] for _ in range(64)]
    row, column = divmod("".join(grid).index("0"), width)
    seen[0][row][column] = True
    queue = deque([(row, column, 0, 0)])
    while queue:
        row, column, keys, steps = queue.popleft()
        if grid[row][column] == "1":
            return steps
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if not (0 <= r < height and 0 <= c < width) or grid[r][c] == "#":
                continue
            cell, after = grid[r][c], keys
            if cell in "ABCDEF" and not keys >> ord(cell) - ord("A") & 1:
                continue
            if cell in "abcdef":
                after = keys | 1 << ord(cell) - ord("a")
            if not seen[after][r][c]:
                seen[after][r][c] = True
                queue.append((r, c, after, steps + 1))
    return -1


height, width = map(int, input().split())
grid = [input().strip() for _ in range(height)]
print(solve(height, width, grid))
