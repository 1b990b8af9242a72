import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[str]) -> int:
    distance = [[-1] * width for _ in range(height)]
    distance[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < height and 0 <= c < width and grid[r][c] == "1" and distance[r][c] == -1:
                distance[r][c] = distance[row][column] + 1
                queue.append((r, c))
    return distance[height - 1][width - 1]


height, width = map(int, input().split())
grid = [input().strip() for _ in range(height)]
print(solve(height, width, grid))
