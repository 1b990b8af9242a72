"""Beyond the kit's checker: the plainest castles, the known traps and one more way to shrink."""

from collections.abc import Iterator
from functools import partial

from pysolvers.kit import shrinking
from pysolvers.kit.checking import derived_checking, random_board
from pysolvers.puzzles.sandcastle.puzzle import EMPTY, PUZZLE, Castle
from pysolvers.puzzles.sandcastle.shapes import ringed

_SOFTEST, _FIRMEST = b"19"
_TRAPS = """. | 9 | 8 | 5 | 11 | 1 1 | 18 | 81 | 1 8 | 8 1 | 1. .8 | .1 8. | 88 | 777 | 999 9.9 999
    | 999 919 999 | 919 919 999 | 77778 | 444 444 444 | 8 7 7 7 7"""


def _castles(pictures: str) -> list[Castle]:
    return [ringed(Castle.drawn(picture)) for picture in pictures.split("|")]


def _simpler(castle: Castle) -> Iterator[Castle]:
    """Also without each cell, and its neighbours firmer by one, so that they stand as long as before."""
    yield from shrinking.simpler(castle)
    for cell in shrinking.filled(castle):
        washed = castle.painted([cell], EMPTY)
        for neighbour in castle.around(cell):
            if _SOFTEST <= castle.cells[neighbour] < _FIRMEST:
                washed = washed.painted([neighbour], castle.cells[neighbour] + 1)
        yield washed


CHECKING = derived_checking(PUZZLE)._replace(
    probes=_castles("1 | 111 111 111 | 99 99"),
    edges=[Castle.drawn("."), *_castles(_TRAPS)],
    simpler=_simpler,
    random=partial(random_board, PUZZLE, PUZZLE.mixes),  # its shapes are too regular to show mistakes
)
