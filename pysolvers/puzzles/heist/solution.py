import sys
from collections import defaultdict, deque

input = sys.stdin.readline


def solve(height: int, width: int, keys: str, grid: list[str]) -> int:
    # A ring of floor round the building makes the outside one more room.
    grid = ["." * (width + 2), *(f".{line}." for line in grid), "." * (width + 2)]
    seen = [[False] * (width + 2) for _ in range(height + 2)]
    seen[0][0] = True
    held, parked, count = set(keys), defaultdict(list), 0
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if not (0 <= r < height + 2 and 0 <= c < width + 2) or seen[r][c] or grid[r][c] == "*":
                continue
            seen[r][c], cell = True, grid[r][c]
            if cell.isupper() and cell.lower() not in held:
                parked[cell.lower()].append((r, c))
                continue
            if cell.islower():
                held.add(cell)
                queue.extend(parked.pop(cell, []))
            count += cell == "$"
            queue.append((r, c))
    return count


for _ in range(int(input())):
    height, width = map(int, input().split())
    grid = [input().strip() for _ in range(height)]
    keys = input().strip().strip("0")
    print(solve(height, width, keys, grid))
