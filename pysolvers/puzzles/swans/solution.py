import sys

input = sys.stdin.readline


def solve(height: int, width: int, grid: list[str]) -> int:
    # One flat row, with a border: 0 for that, 1 for water, 2 for ice.
    stride = width + 1
    text = "#" * stride + "#".join(grid) + "#" * (stride + 1)
    lake = ["#.X".index(cell) for cell in text.replace("L", ".")]
    first, second = text.index("L"), text.rindex("L")
    water = [cell for cell, kind in enumerate(lake) if kind == 1]
    seen = [kind == 0 for kind in lake]
    seen[first] = True
    shore, days = [first], 0
    while True:
        # The swan goes on from the ice that stopped it yesterday.
        stack, shore = shore, []
        while stack:
            cell = stack.pop()
            for near in cell - stride, cell + stride, cell - 1, cell + 1:
                if not seen[near]:
                    seen[near] = True
                    (shore if lake[near] == 2 else stack).append(near)
        if seen[second]:
            return days
        melted = []
        for cell in water:
            for near in cell - stride, cell + stride, cell - 1, cell + 1:
                if lake[near] == 2:
                    lake[near] = 1
                    melted.append(near)
        water, days = melted, days + 1


height, width = map(int, input().split())
grid = [input().strip() for _ in range(height)]
print(solve(height, width, grid))
