"""The rooms that programs are tried on. Unlike the kit's, they go by their dirt as well as by size."""

from functools import partial
from random import Random

from pysolvers.core.errors import Note
from pysolvers.kit.checking import Large, derived_checking
from pysolvers.kit.formats import Format
from pysolvers.kit.shapes import winding
from pysolvers.puzzles.robot.puzzle import DIRT, FLOOR, FURNITURE, JUDGE_DIRT, PUZZLE, ROBOT, Room
from pysolvers.puzzles.robot.shapes import maze, scattered, worst

_PROBES = "o* .. | o.. ... ..* | o..* .... .... ...*"
_TRAPS = """o | o* | * o | o. .. | ox* | *o* | o** | ox x* | *ox* | ox* ... | *o. x.x **x | *x* xox *x*
    | *.o*..* | *..*o.* | *xx .xo ... | *.o* xxx. x*.. | *.. ..o ..* ... *.. | o.x.* ..x.. ..x.* ..x.. *.x..
    | o.x.... ..x.xx. ..x.*x. ..xxxx. ......* | *...* .xxx. .x... .x.xx .x..o .xxx. ....."""


def _random(rng: Random, scale: float) -> Room:
    """At most 7 dirt, so that a program that tries every order gets through a file of them."""
    most = 3 + round(9 * scale)
    width = rng.randint(1, most)
    height = width if rng.random() < 0.35 else rng.randint(1 + (width == 1), most)
    dirt = 0 if rng.random() < 0.08 else rng.randint(1, min(3 + round(7 * scale), 7))
    if rng.random() < 0.4:
        return scattered(rng, width, height, dirt)
    room = PUZZLE.scattered(rng, width, height, rng.choice(PUZZLE.mixes))
    free = [cell for cell, letter in enumerate(room.cells) if letter != ROBOT]
    room = room.painted(rng.sample(free, min(dirt, len(free))), DIRT)
    # Furniture on the floor beside a spot, since chance alone seldom cuts anything off.
    beside = [tile for tile in room.beside(rng.choice(room.spots)) if room.cells[tile] == FLOOR]
    return room.painted(beside, FURNITURE) if rng.random() < 0.25 else room


def _large(form: Format) -> tuple[Large[Room], Large[Room]]:
    least, side = form.sides
    rungs = (side // 2, 6), (side * 3 // 4, 8), (side, 9), (side, JUDGE_DIRT)
    return [partial(_scattered, size, dirt, 1) for size, dirt in rungs], [
        lambda rng: [scattered(rng, side, least, 5), scattered(rng, least, side, 5)],
        lambda rng: [maze(rng, side, side), _winding(side), _walled_off(rng, side)],
        lambda rng: [worst(rng, side, side)],
        partial(_scattered, side, JUDGE_DIRT, 3),
    ]


def _scattered(side: int, dirt: int, cases: int, rng: Random) -> list[Room]:
    return [scattered(rng, side, side, dirt) for _ in range(cases)]


def _winding(side: int) -> Room:
    """One corridor, with dirt at both ends: a route long enough to pass a timid "infinity"."""
    room = Room(side, side, winding(side, side, ".", "x"))
    return room.painted([0, room.cells.rindex(FLOOR)], DIRT).painted([side // 4 * 2 * side], ROBOT)


def _walled_off(rng: Random, side: int) -> Room:
    rows = scattered(rng, side, side - 2, JUDGE_DIRT - 1).rows()
    return Room.from_rows(*rows, "x" * side, "*".rjust(side, "."))


CHECKING = derived_checking(PUZZLE, _large)._replace(
    probes=[*map(Room.drawn, _PROBES.split("|"))],
    edges=[*map(Room.drawn, _TRAPS.split("|"))],
    random=_random,
    size=lambda room: Note("check.size_room", width=room.width, height=room.height, dirt=len(room.spots) - 1),
)
