"""The rooms that programs are tried on."""

from collections.abc import Callable
from functools import partial
from random import Random

from pysolvers.check.grids import painted
from pysolvers.puzzles.robot import generate
from pysolvers.puzzles.robot.board import DIRT, FLOOR, FURNITURE, ROBOT, Room
from pysolvers.puzzles.robot.formats import JUDGE_DIRT

_JUDGE_SIZED_CASES = 3


def _rooms(*pictures: str) -> list[Room]:
    return [Room.from_rows(*picture.split()) for picture in pictures]


PROBES = _rooms("o* ..", "o.. ... ..*", "o..* .... .... ...*")
EDGES = _rooms(
    "o",
    "o*",
    "* o",
    "o. ..",
    "ox*",
    "*o*",
    "o**",
    "ox x*",
    "*ox*",
    "ox* ...",
    "*o. x.x **x",
    "*x* xox *x*",
    "*.o*..*",
    "*..*o.*",
    "*xx .xo ...",
    "*.o* xxx. x*..",
    "*.. ..o ..* ... *..",
    "o.x.* ..x.. ..x.* ..x.. *.x..",
    "o.x.... ..x.xx. ..x.*x. ..xxxx. ......*",
    "*...* .xxx. .x... .x.xx .x..o .xxx. .....",
)


def random(rng: Random, scale: float) -> Room:
    """At most 7 dirt, so that a program that tries every order gets through a file of them."""
    most = 3 + round(9 * scale)
    width = rng.randint(1, most)
    height = width if rng.random() < 0.35 else rng.randint(1 + (width == 1), most)
    dirt = 0 if rng.random() < 0.08 else rng.randint(1, min(3 + round(7 * scale), 7))
    if rng.random() < 0.4:
        return generate.scattered(rng, width, height, dirt)
    crowding = rng.choice((0, 0.1, 0.2, 0.35))
    cells = bytearray(rng.choices((FLOOR, FURNITURE), (1 - crowding, crowding), k=width * height))
    for index, cell in enumerate(rng.sample(range(len(cells)), min(dirt + 1, len(cells)))):
        cells[cell] = DIRT if index else ROBOT
    room = Room(width, height, bytes(cells))
    return _boxed_in(room, rng.choice(room.spots)) if rng.random() < 0.25 else room


def _boxed_in(room: Room, spot: int) -> Room:
    """Furniture on the floor beside a spot, since chance alone seldom cuts anything off."""
    return painted(room, [tile for tile in room.steps_from(spot) if room.cells[tile] == FLOOR], FURNITURE)


def ladder(side: int) -> list[Callable[[Random], list[Room]]]:
    """Both the room and the dirt grow, since either can be what a program is slow in."""
    rungs = (side // 2, 6), (side * 3 // 4, 8), (side, 9), (side, JUDGE_DIRT)
    return [partial(_scattered, size, dirt, 1) for size, dirt in rungs]


def heavy(least: int, side: int) -> list[Callable[[Random], list[Room]]]:
    return [
        lambda rng: [generate.scattered(rng, side, least, 5), generate.scattered(rng, least, side, 5)],
        lambda rng: [generate.maze(rng, side, side), _winding(side), _walled_off(rng, side)],
        lambda rng: [generate.worst(rng, side, side)],
        partial(_scattered, side, JUDGE_DIRT, _JUDGE_SIZED_CASES),
    ]


def _scattered(side: int, dirt: int, cases: int, rng: Random) -> list[Room]:
    return [generate.scattered(rng, side, side, dirt) for _ in range(cases)]


def _winding(side: int) -> Room:
    """One corridor, with dirt at both ends: a route long enough to pass a timid "infinity"."""
    wall = "x" * (side - 1)
    turns = "." * side, wall + ".", "." * side, "." + wall
    cells = bytearray("".join(turns[row % 4] for row in range(side)).encode())
    cells[0] = cells[cells.rindex(FLOOR)] = DIRT
    cells[side // 4 * 2 * side] = ROBOT
    return Room(side, side, bytes(cells))


def _walled_off(rng: Random, side: int) -> Room:
    rows = generate.scattered(rng, side, side - 2, JUDGE_DIRT - 1).rows()
    return Room.from_rows(*rows, "x" * side, "*".rjust(side, "."))
