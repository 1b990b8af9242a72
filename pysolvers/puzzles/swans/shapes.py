"""Lakes of named shapes."""

from random import Random

from pysolvers.core.errors import InputError, Note
from pysolvers.kit import shapes
from pysolvers.puzzles.swans.puzzle import SWAN, WATER, Lake


def _in_the_corners(lake: Lake) -> Lake:
    if len(lake.cells) < 2:
        raise InputError(Note("error.shape_too_small", width=lake.width, height=lake.height))
    return lake.painted([0, len(lake.cells) - 1], SWAN)


def ponds(rng: Random, width: int, height: int) -> Lake:
    frozen = Lake(width, height, b"X" * (width * height))
    return _in_the_corners(frozen.painted(rng.choices(range(width * height), k=(width + height) // 6), WATER))


def winding(rng: Random, width: int, height: int) -> Lake:
    return _in_the_corners(Lake(width, height, shapes.winding(width, height, ".", "X")))


def worst(rng: Random, width: int, height: int) -> Lake:
    """All ice: the most days."""
    return _in_the_corners(Lake(width, height, b"X" * (width * height)))


SHAPES = {"ponds": ponds, "winding": winding, "worst": worst}
