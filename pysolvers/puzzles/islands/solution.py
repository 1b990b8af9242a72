import sys
from collections import deque

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[list[int]]) -> tuple[int, int]:
    count = largest = 0
    for top in range(height):
        for left in range(width):
            if grid[top][left] == 0:
                continue
            # Land is sunk as it enters the queue, so that it is counted once.
            grid[top][left] = 0
            queue, size = deque([(top, left)]), 0
            while queue:
                row, column = queue.popleft()
                size += 1
                for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                    if 0 <= r < height and 0 <= c < width and grid[r][c] == 1:
                        grid[r][c] = 0
                        queue.append((r, c))
            count, largest = count + 1, max(largest, size)
    return count, largest


height, width = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(height)]
count, largest = solve(height, width, grid)
print(count)
print(largest)
