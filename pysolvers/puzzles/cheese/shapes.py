"""Trays of named shapes."""

from random import Random

from pysolvers.puzzles.cheese.puzzle import PUZZLE, Tray


def rinds(rng: Random, width: int, height: int) -> Tray:
    """Rings within rings, each of which shuts in the air of the next."""
    depth = (min(r, c, height - 1 - r, width - 1 - c) for r in range(height) for c in range(width))
    return Tray(width, height, bytes(b"011"[each % 3] for each in depth))


def worst(rng: Random, width: int, height: int) -> Tray:
    """One block, which melts only from its corners."""
    return PUZZLE.scattered(rng, width, height, "1")


SHAPES = {"rinds": rinds, "worst": worst}
