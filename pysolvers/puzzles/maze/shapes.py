"""Mazes of named shapes."""

from random import Random

from pysolvers.kit import shapes
from pysolvers.puzzles.maze.puzzle import OPEN, Maze


def corridors(rng: Random, width: int, height: int) -> Maze:
    """With a few walls opened, so that there is more than one way."""
    maze = Maze(width, height, shapes.maze(rng, width, height, "1", "0"))
    return maze.painted(rng.sample(range(width * height), width * height // 12), OPEN)


def winding(rng: Random, width: int, height: int) -> Maze:
    maze = Maze(width, height, shapes.winding(width, height, "1", "0"))
    return maze.painted(range((height - 1) * width, height * width), OPEN)


def worst(rng: Random, width: int, height: int) -> Maze:
    """No walls: the most ways."""
    return Maze(width, height, b"1" * (width * height))


SHAPES = {"maze": corridors, "winding": winding, "worst": worst}
