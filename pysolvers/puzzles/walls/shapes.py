"""Maps of named shapes."""

from random import Random

from pysolvers.kit.shapes import corridors, winding
from pysolvers.puzzles.walls.puzzle import OPEN, PUZZLE, Map


def maze(rng: Random, width: int, height: int) -> Map:
    solid = Map(width, height, b"1" * (width * height))
    return PUZZLE.tidied(solid.painted(corridors(rng, width, height), OPEN))


def long_way(rng: Random, width: int, height: int) -> Map:
    """One winding corridor: the largest answer."""
    return PUZZLE.tidied(Map(width, height, winding(width, height, "0", "1")))


def worst(rng: Random, width: int, height: int) -> Map:
    """Many walls to choose from, and much of the map open to each choice."""
    return PUZZLE.scattered(rng, width, height, "00001")


SHAPES = {"maze": maze, "winding": long_way, "worst": worst}
