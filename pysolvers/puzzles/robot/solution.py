import sys
from collections import deque

input = sys.stdin.readline


def distances_from(start: tuple[int, int], grid: list[str]) -> dict[tuple[int, int], int]:
    distance, queue = {start: 0}, deque([start])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "x" and (r, c) not in distance:
                distance[r, c] = distance[row, column] + 1
                queue.append((r, c))
    return distance


def solve(height: int, width: int, grid: list[str]) -> int:
    spots = [(r, c) for wanted in "o*" for r in range(height) for c in range(width) if grid[r][c] == wanted]
    floods = [distances_from(spot, grid) for spot in spots]
    if any(spot not in floods[0] for spot in spots):
        return -1
    # best[visited][last]: the fewest moves that visit this set of spots, and end on that one.
    best: list[dict[int, int]] = [{} for _ in range(1 << len(spots))]
    best[1][0] = 0
    for visited, routes in enumerate(best):
        for last, moves in routes.items():
            for spot, place in enumerate(spots):
                if not visited >> spot & 1:
                    longer, total = best[visited | 1 << spot], moves + floods[last][place]
                    longer[spot] = min(longer.get(spot, total), total)
    return min(best[-1].values())


while True:
    width, height = map(int, input().split())
    if width == 0 and height == 0:
        break
    grid = [input().strip() for _ in range(height)]
    print(solve(height, width, grid))
