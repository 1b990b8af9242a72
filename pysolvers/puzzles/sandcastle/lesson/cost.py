"""How many reads each plain method makes in all, worked out from the wave that takes each cell."""

from collections.abc import Callable

from pysolvers.core.geometry import around
from pysolvers.core.trace import Trace
from pysolvers.puzzles.sandcastle.board import Castle
from pysolvers.puzzles.sandcastle.result import STANDS, SandcastleResult


def of_rescan(castle: Castle, solved: SandcastleResult, stopped: Trace) -> int:
    """Each scan reads every cell, and the neighbours of those that still stand."""
    falls, scans = solved.layers()["falls"], solved.answer + 1
    looks = sum(falls) + falls.count(STANDS) * (scans - STANDS)
    off_the_map = _off_the_map(castle, lambda cell: scans if falls[cell] == STANDS else falls[cell])
    return scans * len(falls) + 8 * looks - off_the_map


def of_queue(castle: Castle, solved: SandcastleResult, stopped: Trace) -> int:
    """One scan, then the neighbours of each cell that is ever empty."""
    falls = solved.layers()["falls"]
    looks = len(falls) - falls.count(STANDS)
    return len(falls) + 8 * looks - _off_the_map(castle, lambda cell: falls[cell] != STANDS)


def _off_the_map(castle: Castle, looks: Callable[[int], int]) -> int:
    """The reads that cells on the rim are spared, given how often a method looks around each."""
    width, cells = castle.width, range(len(castle.cells))
    rim = {*cells[:width], *cells[-width:], *cells[::width], *cells[width - 1 :: width]}
    return sum(looks(cell) * (8 - len(around(cell, width, castle.height))) for cell in rim)
