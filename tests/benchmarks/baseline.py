"""The yardstick: each puzzle solved as a good student would, for clean input only. Also runs in Pyodide."""

from collections import deque
from collections.abc import Iterator

Place = tuple[int, int]

FAR = 10**9
AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if (down, right) != (0, 0)]


def steps_from(room: list[str], origin: Place) -> list[list[int]]:
    height, width = len(room), len(room[0])
    steps = [[-1] * width for _ in range(height)]
    steps[origin[0]][origin[1]] = 0
    queue = deque([origin])
    while queue:
        row, column = queue.popleft()
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < height and 0 <= c < width and steps[r][c] < 0 and room[r][c] != "x":
                steps[r][c] = steps[row][column] + 1
                queue.append((r, c))
    return steps


def clean(room: list[str]) -> int:
    """A BFS from each spot, then the shortest route for every set of dirt and last dirt."""

    def places(letter: str) -> list[Place]:
        return [(r, c) for r, row in enumerate(room) for c, tile in enumerate(row) if tile == letter]

    dirt = places("*")
    floods = (steps_from(room, origin) for origin in places("o") + dirt)
    first, *legs = [[steps[r][c] for r, c in dirt] for steps in floods]
    if -1 in first:
        return -1
    count = len(dirt)
    shortest = [[FAR] * count for _ in range(2**count)]
    for last, length in enumerate(first):
        shortest[1 << last][last] = length
    for cleaned, lengths in enumerate(shortest):
        for last, length in enumerate(lengths):
            if length == FAR:
                continue
            for goal in range(count):
                if (
                    not cleaned >> goal & 1
                    and length + legs[last][goal] < shortest[cleaned | 1 << goal][goal]
                ):
                    shortest[cleaned | 1 << goal][goal] = length + legs[last][goal]
    return min(shortest[-1], default=0)


def wash(castle: list[str]) -> int:
    """A queue of empty cells, each of which cracks its neighbours."""
    height, width = len(castle), len(castle[0])
    firmness = [[int(cell) if cell != "." else 0 for cell in row] for row in castle]
    queue = deque((r, c, 0) for r in range(height) for c in range(width) if firmness[r][c] == 0)
    wave = 0
    while queue:
        row, column, wave = queue.popleft()
        for down, right in AROUND:
            r, c = row + down, column + right
            if 0 <= r < height and 0 <= c < width and firmness[r][c]:
                firmness[r][c] -= 1
                if firmness[r][c] == 0:
                    queue.append((r, c, wave + 1))
    return wave


def light(switches: list[tuple[int, ...]]) -> int:
    """A single pass, which enters a room once it is both lit and beside a reached one."""
    wires: dict[Place, list[Place]] = {}
    for x, y, a, b in switches:
        wires.setdefault((x, y), []).append((a, b))
    reached = [(1, 1)]
    lit, near = set(reached), set(reached)
    for x, y in reached:
        for room in wires.get((x, y), ()):
            if room not in lit:
                lit.add(room)
                if room in near:
                    reached.append(room)
        for room in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if room not in near:
                near.add(room)
                if room in lit:
                    reached.append(room)
    return len(lit)


def _take(words: Iterator[str], count: str | int) -> list[str]:
    return [next(words) for _ in range(int(count))]


def answer(workload_name: str, text: str) -> str:
    """What the judge expects for a workload's text."""
    words = iter(text.split())
    if workload_name.startswith("robot-"):
        headers = iter(lambda: _take(words, 2), ["0", "0"])
        return "".join(f"{clean(_take(words, height))}\n" for _, height in headers)
    if workload_name.startswith("sand-"):
        cases = range(1, int(next(words)) + 1)
        return "".join(f"#{case} {wash(_take(words, _take(words, 2)[0]))}\n" for case in cases)
    _, count = _take(words, 2)
    return f"{light([tuple(map(int, _take(words, 4))) for _ in range(int(count))])}\n"
