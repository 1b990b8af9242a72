"""Castles of named shapes, each inside a ring of empty cells as the judges promise."""

from functools import partial
from random import Random

from pysolvers.core.clock import finish
from pysolvers.core.errors import InputError, Note
from pysolvers.kit.shapes import corridors, walled, winding
from pysolvers.puzzles.sandcastle.puzzle import PUZZLE, Castle
from pysolvers.puzzles.sandcastle.solver import search


def waves(castle: Castle) -> int:
    return finish(search(castle)).answer


def lasting(rng: Random, width: int, height: int) -> Castle:
    """A soft maze inside hard walls, which lasts at least as many waves as the board is wide."""
    across, down = width - 4, height - 4
    for _ in range(20 if min(across, down) > 0 else 0):
        hard = Castle(across, down, bytes(rng.choices(b"67899", k=across * down)))
        if waves(castle := _gated(hard.painted(corridors(rng, across, down), ord("1")))) >= width:
            return castle
    if waves(castle := worst(rng, width, height)) >= width:
        return castle
    raise InputError(Note("error.shape_too_small", width=width, height=height))


def worst(rng: Random, width: int, height: int) -> Castle:
    """One winding corridor that loses a cell or two a wave: the most waves for a rescan to get through."""
    across, down = width - 4, height - 4
    if min(across, down) < 1:
        return PUZZLE.scattered(rng, width, height, "7")
    return _gated(Castle(across, down, winding(across, down, "1", "9")))


def _gated(inside: Castle) -> Castle:
    """Within a wall of 9s, which has one soft gate at the top left."""
    return walled(walled(inside, "9").painted([inside.width + 2], ord("1")), ".")


SHAPES = {"soft": partial(PUZZLE.scattered, mix="2344455"), "lasting": lasting, "worst": worst}
