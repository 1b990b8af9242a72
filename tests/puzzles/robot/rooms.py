"""Seeded rooms that are hard to get right, and checks that share nothing with the solver."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from pysolvers.core.work import Work
from pysolvers.kit.shapes import corridors
from pysolvers.puzzles.robot import method
from pysolvers.puzzles.robot.paths import flood
from pysolvers.puzzles.robot.puzzle import DIRT, FLOOR, FURNITURE, ROBOT, Room

KINDS = ("scattered", "ties", "patches", "maze", "corridor", "full")


def seeded_room(kind: str, seed: int, dirt: int) -> Room:
    """A room with just so much dirt, all within reach."""
    rng = Random(f"{kind} {seed}")
    while True:
        bare = _bare_room(rng, kind, dirt)
        floor = list(flood(bare, rng.choice(bare.find_all(FLOOR) or [0])))
        if kind == "ties":
            floor = [tile for tile in floor if tile % bare.width % 2 == tile // bare.width % 2 == 0]
        if len(floor) > dirt:
            break
    cells = bytearray(bare.cells)
    cells[rng.choice(floor)] = ROBOT
    while (missing := dirt - cells.count(DIRT)) > 0:
        centre = rng.choice(floor)
        brush = list(flood(bare, centre))[: rng.randint(2, 2 + dirt // 3)] if kind == "patches" else [centre]
        for tile in [tile for tile in brush if cells[tile] == FLOOR][:missing]:
            cells[tile] = DIRT
    return Room(bare.width, bare.height, bytes(cells))


def _bare_room(rng: Random, kind: str, dirt: int) -> Room:
    most = 3 + dirt // 4 if kind == "full" else 6 + dirt // 2
    width, height = rng.randint(2, most), rng.randint(2, most)
    if kind == "corridor":
        width, height = 2 * most, rng.randint(1, 3)
    furniture = 0.8 if kind == "maze" else rng.choice((0, 0.1, 0.3))
    cells = bytearray(FURNITURE if rng.random() < furniture else FLOOR for _ in range(width * height))
    for tile in corridors(rng, width, height) if kind == "maze" else ():
        cells[tile] = FLOOR
    return Room(width, height, bytes(cells))


def run(search: Iterator) -> tuple[list, object]:
    """All that a generator yields, and what it returns."""
    yielded = []
    while True:
        try:
            yielded.append(next(search))
        except StopIteration as end:
            return yielded, end.value


def plain_table(room: Room) -> list[list[int]]:
    return run(method.distance_table(room, Work(len(room.cells))))[1]


def plain_answer(room: Room) -> int:
    return run(method.subsets(room, Work(len(room.cells))))[1]


def replay(room: Room, result) -> None:
    """Walk a result's path, and check all that the result says about it."""
    rows, path = room.rows(), result.path
    dirt = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile == "*"]
    assert rows[path[0][0]][path[0][1]] == "o"
    assert all(r >= 0 and c >= 0 and rows[r][c] != "x" for r, c in path)
    assert all(abs(r - y) + abs(c - x) == 1 for (r, c), (y, x) in pairwise(path))
    assert len(path) - 1 == result.answer
    assert [dirt.index(tile) + 1 for tile in dict.fromkeys(path) if tile in dirt] == result.order
    assert len(result.order) == len(dirt)
    assert sum(result.distances[a][b] for a, b in pairwise([0, *result.order])) == result.answer
