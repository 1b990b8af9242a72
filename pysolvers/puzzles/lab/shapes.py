"""Laboratories of named shapes."""

from random import Random

from pysolvers.kit import shapes
from pysolvers.puzzles.lab.puzzle import VIRUS, Lab


def _bare(width: int, height: int) -> Lab:
    shapes.require_sides(width, height, 3)
    return Lab(width, height, b"0" * (width * height))


def cornered(rng: Random, width: int, height: int) -> Lab:
    """Three walls just shut the viruses in: the largest answer, from one of the last choices."""
    return _bare(width, height).painted([width * height - 2, width * height - 1], VIRUS)


def worst(rng: Random, width: int, height: int) -> Lab:
    """No walls, and viruses in opposite corners: the most choices, and the longest floods."""
    return _bare(width, height).painted([0, width * height - 1], VIRUS)


SHAPES = {"cornered": cornered, "worst": worst}
