import heapq
import sys

input = sys.stdin.readline


def next_meal(grid: list[list[int]], row: int, column: int, size: int) -> tuple[int, int, int] | None:
    # The heap gives cells by distance, then row, then column: just the order of the rule.
    heap, seen = [(0, row, column)], {(row, column)}
    while heap:
        steps, row, column = heapq.heappop(heap)
        if 0 < grid[row][column] < size:
            return steps, row, column
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid) and grid[r][c] <= size and (r, c) not in seen:
                seen.add((r, c))
                heapq.heappush(heap, (steps + 1, r, c))
    return None


def solve(height: int, width: int, grid: list[list[int]]) -> int:
    row, column = next((r, c) for r in range(height) for c in range(width) if grid[r][c] == 9)
    grid[row][column] = 0
    size, eaten, seconds = 2, 0, 0
    while meal := next_meal(grid, row, column, size):
        steps, row, column = meal
        grid[row][column] = 0
        seconds += steps
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    return seconds


height = width = int(input())
grid = [list(map(int, input().split())) for _ in range(height)]
print(solve(height, width, grid))
