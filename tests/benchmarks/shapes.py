"""Inputs beyond the judges' usual ones: ten times as large, awkwardly shaped, or full of dirt."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from pysolvers.kit.shapes import corridors
from tests.benchmarks.workloads import (
    bare_room,
    barn_text,
    castle_text,
    mixed_castle,
    roaming_barn,
    room_text,
    rooms,
    snake_castle,
    spread,
)


def _inhabited(rng: Random, tiles: list[str], width: int, dirt: int) -> str:
    robot, *dirty = rng.sample([tile for tile, letter in enumerate(tiles) if letter == "."], dirt + 1)
    tiles[robot] = "o"
    for tile in dirty:
        tiles[tile] = "*"
    return room_text(tiles, width) + "0 0\n"


def maze(seed: int, side: int, dirt: int, gaps: int = 0) -> str:
    """A maze of odd side, with a loop for each gap in its walls."""
    rng, tiles = Random(seed), ["x"] * (side * side)
    for tile in corridors(rng, side, side):
        tiles[tile] = "."
    walls = [tile for tile in range(1, len(tiles), 2) if tiles[tile] == "x"]
    for tile in rng.sample(walls, gaps):
        tiles[tile] = "."
    return _inhabited(rng, tiles, side, dirt)


def snake_room(seed: int, width: int, height: int, dirt: int, rows: int) -> str:
    """One corridor that winds through the first rows, and furniture in the others."""
    wall = "x" * (width - 1)
    pattern = ("." * width, wall + ".", "." * width, "." + wall)
    tiles = "".join(pattern[row % 4] for row in range(rows)).ljust(width * height, "x")
    return _inhabited(Random(seed), list(tiles), width, dirt)


def patchy_room(seed: int, side: int, patches: int, dirt_each: int) -> str:
    """Dirt in solid patches, as a brush leaves it."""
    rng = Random(seed)
    tiles, floor = bare_room(rng, side, rng.choice((0, 0.1, 0.2)))
    for centre in rng.sample(floor, patches):
        for tile in [tile for tile in spread(tiles, side, centre) if tiles[tile] == "."][:dirt_each]:
            tiles[tile] = "*"
    return room_text(tiles, side) + "0 0\n"


def snake_barn(side: int) -> str:
    order = [
        row * side + (side - 1 - column if row % 2 else column)
        for row in range(side)
        for column in range(side)
    ]
    return barn_text(side, list(pairwise(order)))


# Given a side, and the side of the judge's largest board.
GROWING: dict[str, tuple[Callable[[int], str], int]] = {
    "robot-wide": (lambda side: rooms(1, 5, side), 100),
    "robot-maze": (lambda side: maze(1, side | 1, 10), 100),
    "sand-random": (lambda side: mixed_castle(1, ".123456789", side), 1000),
    "sand-soft": (lambda side: mixed_castle(1, "1234", side), 1000),
    "sand-fours": (lambda side: mixed_castle(1, "4", side), 1000),
    "sand-snake": (snake_castle, 1000),
    "lights-judge": (lambda side: roaming_barn(1, side), 100),
}

AWKWARD: dict[str, Callable[[int], str]] = {
    "robot-maze": lambda seed: maze(seed, 319, 10),
    "robot-snake": lambda seed: snake_room(seed, 320, 320, 10, rows=320),
    "robot-snake-1-dirt": lambda seed: snake_room(seed, 320, 320, 1, rows=320),
    "robot-short-snake": lambda seed: snake_room(seed, 320, 320, 3, rows=5),
    "robot-small-snake": lambda seed: snake_room(seed, 20, 20, 10, rows=20),
    "sand-ones": lambda seed: mixed_castle(seed, "1"),
    "sand-nines": lambda seed: mixed_castle(seed, "9"),
    "sand-strip": lambda seed: castle_text(["9" * 3000, "1" * 3000, "9" * 3000]),
    "sand-tower": lambda seed: castle_text(["919"] * 3000),
    "lights-snake": lambda seed: snake_barn(100),
    "lights-one-room": lambda seed: barn_text(100, [(0, room) for room in range(10_000)] * 2),
    "lights-stuck": lambda seed: barn_text(100, [(room, room) for room in range(1, 10_000)]),
}

DIRTY: dict[str, Callable[[int], str]] = {
    "20 scattered": lambda seed: rooms(seed, 1, 30, 20),
    "30 scattered": lambda seed: rooms(seed, 1, 30, 30),
    "30 in patches": lambda seed: patchy_room(seed, 30, 3, 10),
    "50 scattered": lambda seed: rooms(seed, 1, 40, 50),
    "50 in patches": lambda seed: patchy_room(seed, 40, 5, 10),
    "100 scattered": lambda seed: rooms(seed, 1, 60, 100),
    "100 in patches": lambda seed: patchy_room(seed, 60, 5, 20),
    "200 in a maze": lambda seed: maze(seed, 21, 200, gaps=20),
}
