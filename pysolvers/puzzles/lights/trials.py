"""The barns that programs are tried on."""

from functools import partial
from itertools import pairwise
from random import Random

from pysolvers.contract.checking import Checking, Judge
from pysolvers.core.errors import Note
from pysolvers.core.geometry import beside
from pysolvers.puzzles.lights import mistakes, shapes, shrinking
from pysolvers.puzzles.lights.board import Barn
from pysolvers.puzzles.lights.formats import JUDGE_SIDE, JUDGE_SWITCHES


def _barns(size: int, *wirings: str) -> list[Barn]:
    """Each switch is written as two digits: its room and the room that it lights, in reading order."""
    return [
        Barn.from_switches(size, [divmod(int(pair), 10) for pair in wiring.split()]) for wiring in wirings
    ]


# Fewest switches first, and lopsided ones both ways round, since the order of the steps may hide a trap.
_EDGES = [
    *_barns(2, "00", "03", "12", "01 01", "03 03", "01 02", "01 10", "03 31", "01 13", "02 23"),
    *_barns(2, "01 12 23", "02 21 13", "03 01 32", "03 02 31"),
    *_barns(3, "02 23", "01 02 28", "03 06 68", "04 05 48", "02 03 28", "06 01 68"),
    *_barns(3, "01 14 43 38", "03 34 41 18", "01 12 25 54 46", "03 36 67 74 42"),
    *_barns(3, "01 13 32 26 65 57 78", "03 31 16 62 27 75 58"),
]


def _random(rng: Random, scale: float) -> Barn:
    """Light that mostly spreads, since switches placed blindly seldom get the walker out of the door."""
    size = rng.randint(2 + (scale > 0.15), 3 + round(6 * scale))
    rooms = size * size
    strays, reach = rng.choice((0, 0.2, 0.4)), rng.choice((1, 2, 4, rooms))
    lit, switches = [0], []
    for _ in range(rng.randint(2, min(2 * rooms, 5 + round(50 * scale * scale + 12 * scale)))):
        rim = [room for known in lit for room in beside(known, size, size) if room not in lit]
        source = rng.randrange(rooms) if rng.random() < strays / 2 else rng.choice(lit[-reach:])
        target = rng.choice(rim) if rim and rng.random() >= strays else rng.randrange(rooms)
        switches.append((source, target))
        if target not in lit:
            lit.append(target)  # a stray one starts an island, which the walker may join later or never
    if rng.random() < 0.3:
        switches += [(rng.choice(lit), target) for target in rng.choices(lit, k=3)]
    rng.shuffle(switches)
    return Barn.from_switches(size, switches)


def _worst(side: int, rng: Random) -> list[Barn]:
    return [shapes.worst(rng, side, side)]


def _winding(rng: Random) -> list[Barn]:
    """Each room lights the next along one path through them all: the deepest recursion."""
    rows = (range(row * JUDGE_SIDE, (row + 1) * JUDGE_SIDE) for row in range(JUDGE_SIDE))
    path = [room for index, row in enumerate(rows) for room in (row[::-1] if index % 2 else row)]
    return [Barn.from_switches(JUDGE_SIDE, pairwise(path))]


def _switchboard(rng: Random) -> list[Barn]:
    """Every switch is in the first room."""
    targets = rng.choices(range(JUDGE_SIDE**2), k=JUDGE_SWITCHES)
    return [Barn.from_switches(JUDGE_SIDE, ((0, target) for target in targets))]


_LADDER = [partial(_worst, side) for side in (12, 25, 50, JUDGE_SIDE)]
_HEAVY = [lambda rng: [shapes.grown(rng, JUDGE_SIDE, JUDGE_SIDE)], _switchboard, _winding]

CHECKING: Checking[Barn] = Checking(
    judges={"usaco": Judge(_LADDER, _HEAVY)},
    probes=_barns(2, "01"),
    edges=_EDGES,
    random=_random,
    simpler=shrinking.simpler,
    weight=shrinking.weight,
    size=lambda barn: Note("check.size_barn", size=barn.width, switches=len(barn.numbers) // 4),
    mistakes=mistakes.MISTAKES,
    files=("lightson.in", "lightson.out"),
)
