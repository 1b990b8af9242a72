"""How many reads each plain method makes in all, worked out from the wave that takes each cell."""

from collections.abc import Callable

from pysolvers.core.geometry import rim
from pysolvers.core.work import Work
from pysolvers.puzzles.sandcastle.puzzle import Castle
from pysolvers.puzzles.sandcastle.result import STANDS, SandcastleResult


def of_rescan(castle: Castle, solved: SandcastleResult, stopped: Work) -> int:
    """Each scan reads every cell, and the neighbours of those that still stand."""
    falls, scans = solved.layers()["falls"], solved.answer + 1
    looks = sum(falls) + falls.count(STANDS) * (scans - STANDS)
    off_the_map = _off_the_map(castle, lambda cell: scans if falls[cell] == STANDS else falls[cell])
    return scans * len(falls) + 8 * looks - off_the_map


def of_queue(castle: Castle, solved: SandcastleResult, stopped: Work) -> int:
    """One scan, then the neighbours of each cell that is ever empty."""
    falls = solved.layers()["falls"]
    looks = len(falls) - falls.count(STANDS)
    return len(falls) + 8 * looks - _off_the_map(castle, lambda cell: falls[cell] != STANDS)


def _off_the_map(castle: Castle, looks: Callable[[int], int]) -> int:
    """The reads that cells on the rim are spared, given how often a method looks around each."""
    return sum(looks(cell) * (8 - len(castle.around(cell))) for cell in rim(castle.width, castle.height))
