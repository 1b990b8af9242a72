"""Moves that suit any board of letters."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from pysolvers.check.engine.chunks import chunks
from pysolvers.contract.checking import Guess, Mistake
from pysolvers.core.errors import Note
from pysolvers.core.grid import Grid

G = TypeVar("G", bound=Grid)


def without_lines(grid: G) -> Iterator[G]:
    """The grid less some rows or some columns, by turns, the widest cuts first."""
    rows = grid.rows()
    lower = (rows[: cut.start] + rows[cut.stop :] for cut in chunks(grid.height))
    narrower = ([row[: cut.start] + row[cut.stop :] for row in rows] for cut in chunks(grid.width))
    for left in chain.from_iterable(zip_longest(lower, narrower)):
        if left and left[0]:
            yield grid.from_rows(*left)


def painted(grid: G, cells: Sequence[int], letter: int) -> G:
    letters = bytearray(grid.cells)
    for cell in cells:
        letters[cell] = letter
    return type(grid)(grid.width, grid.height, bytes(letters))


def padded(grid: G, side: int, letter: str) -> G:
    """Filled out, to the right and below, to at least this width and height."""
    if min(grid.width, grid.height) >= side:
        return grid
    rows = grid.rows() + [""] * (side - grid.height)
    return grid.from_rows(*(row.ljust(max(side, grid.width), letter) for row in rows))


def sides_swapped(note: Note, filler: str) -> Mistake[G]:
    """Mixing up width and height can do anything to an oblong, and nothing to a square."""
    return Mistake(
        "width-and-height-swapped",
        note,
        [lambda grid, right: right if grid.width == grid.height else Guess(None)],
        defuse=lambda grid: padded(grid, max(grid.width, grid.height), filler),
    )
