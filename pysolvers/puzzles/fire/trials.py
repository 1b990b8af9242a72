"""Beyond the kit's checker: buildings that take a while to leave, the longest run, and the most fires."""

from functools import partial
from random import Random

from pysolvers.kit.checking import derived_checking, random_board
from pysolvers.puzzles.fire.puzzle import PERSON, PUZZLE, Building
from pysolvers.puzzles.fire.shapes import longest, rooms


def _ablaze(rng: Random, width: int, height: int) -> Building:
    return Building(width, height, b"F" * (width * height)).painted(
        [height // 2 * width + width // 2], PERSON
    )


CHECKING = derived_checking(PUZZLE, extremes={"winding": longest, "rooms": _ablaze})._replace(
    random=partial(random_board, PUZZLE, [*PUZZLE.mixes, *[rooms] * 6])
)
