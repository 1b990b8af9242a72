"""Ways to make a castle simpler."""

from collections.abc import Iterator

from pysolvers.check.engine.chunks import chunks
from pysolvers.check.grids import painted, without_lines
from pysolvers.core.geometry import around
from pysolvers.puzzles.sandcastle.board import EMPTY, Castle

_SOFTEST, _FIRMEST = b"19"


def weight(castle: Castle) -> tuple[int, ...]:
    """A 1 and a 9 are the easiest to follow by eye: one falls at a touch, and the other never."""
    cells = castle.cells
    sand = len(cells) - cells.count(EMPTY)
    return len(cells), sand, sand - cells.count(_SOFTEST) - cells.count(_FIRMEST), sum(cells)


def simpler(castle: Castle) -> Iterator[Castle]:
    yield from without_lines(castle)
    sand = [cell for cell, letter in enumerate(castle.cells) if letter != EMPTY]
    for cut in chunks(len(sand)):
        yield painted(castle, sand[cut.start : cut.stop], EMPTY)
    for cell in sand:
        yield _washed_away(castle, cell)
    for cell in sand:
        yield painted(castle, [cell], _SOFTEST)
        yield painted(castle, [cell], _FIRMEST)


def _washed_away(castle: Castle, cell: int) -> Castle:
    """Without this cell, and its neighbours firmer by one, so that they stand as long as before."""
    cells = bytearray(castle.cells)
    cells[cell] = EMPTY
    for neighbour in around(cell, castle.width, castle.height):
        if _SOFTEST <= cells[neighbour] < _FIRMEST:
            cells[neighbour] += 1
    return Castle(castle.width, castle.height, bytes(cells))
