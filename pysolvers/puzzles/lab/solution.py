import sys
from itertools import combinations

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[list[int]]) -> int:
    cells = [(r, c) for r in range(height) for c in range(width)]
    empty = {(r, c) for r, c in cells if grid[r][c] == 0}
    viruses = [(r, c) for r, c in cells if grid[r][c] == 2]
    most = 0
    for walls in combinations(empty, 3):
        clean, stack = empty.difference(walls), viruses[:]
        while stack:
            row, column = stack.pop()
            for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if cell in clean:
                    clean.remove(cell)
                    stack.append(cell)
        most = max(most, len(clean))
    return most


height, width = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(height)]
print(solve(height, width, grid))
