"""Boxes of named shapes."""

from random import Random

from pysolvers.kit.shapes import winding
from pysolvers.puzzles.tomatoes.puzzle import RIPE, Box


def one_ripe(rng: Random, width: int, height: int) -> Box:
    """A full box: the most for a queue to get through."""
    return Box(width, height, b"0" * (width * height)).painted([rng.randrange(width * height)], RIPE)


def crowded(rng: Random, width: int, height: int) -> Box:
    """Every other row is ripe: the longest queue."""
    return Box.from_rows(*("10"[row % 2] * width for row in range(height)))


def worst(rng: Random, width: int, height: int) -> Box:
    """One winding row that gains a tomato a day: the most days."""
    return Box(width, height, winding(width, height, "0", "x")).painted([0], RIPE)


SHAPES = {"one-ripe": one_ripe, "crowded": crowded, "worst": worst}
