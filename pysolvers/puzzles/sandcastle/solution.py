import sys

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[str]) -> int:
    # A border of 9s, which never fall, saves the tests for the map's edge.
    stride = width + 2
    rows = ["9" * stride, *(f"9{row}9" for row in grid), "9" * stride]
    left = [0 if cell == "." else int(cell) for cell in "".join(rows)]
    around = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
    emptied = [cell for cell, cracks in enumerate(left) if cracks == 0]
    waves = 0
    while True:
        fallen = []
        for cell in emptied:
            for step in around:
                left[cell + step] -= 1
                if left[cell + step] == 0:
                    fallen.append(cell + step)
        if not fallen:
            return waves
        emptied = fallen
        waves += 1


height, width = map(int, input().split())
grid = [input().strip() for _ in range(height)]
print(solve(height, width, grid))
