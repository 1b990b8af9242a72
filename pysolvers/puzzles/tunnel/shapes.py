"""Mines of named shapes."""

from random import Random

from pysolvers.kit import shapes
from pysolvers.puzzles.tunnel.puzzle import PUZZLE, WALL, Mine


def caved_in(rng: Random, width: int, height: int) -> Mine:
    """A maze with some corridors blocked: the cheapest way is seldom the shortest."""
    mine = Mine(width, height, shapes.maze(rng, width, height, "0", "1"))
    return PUZZLE.tidied(mine.painted(rng.sample(range(width * height), width * height // 5), WALL))


def shafts(rng: Random, width: int, height: int) -> Mine:
    """A free way that winds down and up."""
    return PUZZLE.tidied(Mine.from_rows(*map("".join, zip(*worst(rng, height, width).rows(), strict=True))))


def solid(rng: Random, width: int, height: int) -> Mine:
    """The largest answer."""
    return PUZZLE.scattered(rng, width, height, "1")


def worst(rng: Random, width: int, height: int) -> Mine:
    """A free way that winds: a search that corrects its counts does so again at each bend."""
    return PUZZLE.tidied(Mine(width, height, shapes.winding(width, height, "0", "1")))


SHAPES = {"caved-in": caved_in, "shafts": shafts, "solid": solid, "worst": worst}
