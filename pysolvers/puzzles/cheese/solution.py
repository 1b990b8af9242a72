import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[list[int]]) -> int:
    outside = [[False] * width for _ in range(height)]
    sides = [[0] * width for _ in range(height)]
    outside[0][0] = True
    queue, hours = deque([(0, 0)]), 0
    while True:
        melting = []
        while queue:
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if not (0 <= r < height and 0 <= c < width) or outside[r][c]:
                    continue
                sides[r][c] += 1
                if grid[r][c] == 0:
                    outside[r][c] = True
                    queue.append((r, c))
                elif sides[r][c] == 2:
                    outside[r][c] = True
                    melting.append((r, c))
        if not melting:
            return hours
        # The flood goes on from what has melted.
        queue, hours = deque(melting), hours + 1


height, width = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(height)]
print(solve(height, width, grid))
