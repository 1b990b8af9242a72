"""Offices of named shapes."""

from random import Random
from string import ascii_lowercase

from pysolvers.core.geometry import rim
from pysolvers.kit import shapes
from pysolvers.kit.ways import distances
from pysolvers.puzzles.heist.puzzle import DOCUMENT, FLOOR, PUZZLE, WALL, Offices


def guarded(rng: Random, width: int, height: int) -> Offices:
    """With outer walls, and few ways in."""
    outer = sorted(rim(width, height))
    offices = PUZZLE.scattered(rng, width, height, "......***$$$abcAABBC")
    return offices.painted(rng.sample(outer, max(len(outer) - 3, 0)), WALL)


def winding(rng: Random, width: int, height: int) -> Offices:
    """One corridor behind the outer walls, with a document at its end."""
    shapes.require_sides(width, height, 4)
    inner = Offices(width - 2, height - 2, shapes.winding(width - 2, height - 2, ".", "*"))
    offices = shapes.walled(inner, "*").painted([1], FLOOR)
    far = distances(offices, 1, FLOOR)
    return offices.painted([far.index(max(far))], DOCUMENT)


def worst(rng: Random, width: int, height: int) -> Offices:
    """A hall, and at its far side a row of doors, each with the next one's key behind it."""
    shapes.require_sides(width, height, 7)
    letters = ascii_lowercase[: (width - 4) // 2]
    vault = "*." + "".join(key + key.upper() for key in letters) + "$"
    hall = ["*" + "." * (width - 2) + "*"] * (height - 4)
    return Offices.from_rows(*(row.ljust(width, "*") for row in ("*.", *hall, "*.", vault, "")))


SHAPES = {"guarded": guarded, "winding": winding, "worst": worst}
