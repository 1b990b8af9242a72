"""Castles of named shapes, each inside a ring of empty cells as the judges promise."""

from collections.abc import Callable
from random import Random

from pysolvers.core.clock import finish
from pysolvers.core.errors import InputError, Note
from pysolvers.core.geometry import corridors
from pysolvers.puzzles.sandcastle.board import Castle
from pysolvers.puzzles.sandcastle.solver.search import search


def waves(castle: Castle) -> int:
    return finish(search(castle)).answer


def mixed(rng: Random, width: int, height: int, letters: bytes = b".123456789") -> Castle:
    inside = bytes(rng.choices(letters, k=max(width - 2, 0) * max(height - 2, 0)))
    return Castle(width, height, _framed(inside, width, height, b"."))


def lasting(rng: Random, width: int, height: int) -> Castle:
    """A soft maze inside hard walls, which lasts at least as many waves as the board is wide."""
    across, down = width - 4, height - 4
    for _ in range(20 if min(across, down) > 0 else 0):
        inside = bytearray(rng.choices(b"67899", k=across * down))
        for cell in corridors(rng, across, down):
            inside[cell] = ord("1")
        if waves(castle := _walled(inside, width, height)) >= width:
            return castle
    if waves(castle := worst(rng, width, height)) >= width:
        return castle
    raise InputError(Note("error.shape_too_small", width=width, height=height))


def worst(rng: Random, width: int, height: int) -> Castle:
    """One winding corridor that loses a cell or two a wave: the most waves for a rescan to get through."""
    across, down = width - 4, height - 4
    if min(across, down) < 1:
        return mixed(rng, width, height, b"7")
    wall = b"9" * (across - 1)
    rows = (b"1" * across, wall + b"1", b"1" * across, b"1" + wall)
    return _walled(b"".join(rows[row % 4] for row in range(down)), width, height)


def _walled(inside: bytes | bytearray, width: int, height: int) -> Castle:
    """The inside within a wall of 9s, which has one soft gate at the top left."""
    keep = bytearray(_framed(inside, width - 2, height - 2, b"9"))
    keep[width - 2] = ord("1")
    return Castle(width, height, _framed(keep, width, height, b"."))


def _framed(inside: bytes | bytearray, width: int, height: int, edge: bytes) -> bytes:
    if not inside:
        return edge * (width * height)
    rows = (inside[start : start + width - 2] for start in range(0, len(inside), width - 2))
    return edge * (width + 1) + (edge * 2).join(rows) + edge * (width + 1)


SHAPES: dict[str, Callable[[Random, int, int], Castle]] = {
    "random": mixed,
    "soft": lambda rng, width, height: mixed(rng, width, height, b"2344455"),
    "lasting": lasting,
    "worst": worst,
}
