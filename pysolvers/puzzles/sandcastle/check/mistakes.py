"""Known wrong methods for the sandcastle, each as the answers that it gives.

The outer ring is empty on every trial, so all the neighbours of a standing cell are on the map.
"""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from pysolvers.check.grids import sides_swapped
from pysolvers.contract.checking import Guess, Mistake
from pysolvers.core.errors import Note
from pysolvers.puzzles.sandcastle.board import Castle

Steps = Sequence[tuple[int, int]]
Rule = Callable[[int, int], bool]  # from its empty neighbours and its firmness, whether a cell falls

_EIGHT = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
_SIDES = [step for step in _EIGHT if 0 in step]


def _standing(castle: Castle) -> dict[int, int]:
    return {cell: firmness for cell, firmness in enumerate(castle.firmness()) if firmness}


def _waves(
    castle: Castle, right: int, steps: Steps = _EIGHT, first: Rule = operator.ge, later: Rule = operator.ge
) -> int:
    """The true process, but for the neighbours that are counted and the rule for falling."""
    offsets = [down * castle.width + across for down, across in steps]
    standing, waves = _standing(castle), 0
    exposed = set(standing)
    while True:
        falls = later if waves else first
        falling = [c for c in exposed if falls(sum(c + o not in standing for o in offsets), standing[c])]
        if not falling:
            return waves
        for cell in falling:
            del standing[cell]
        exposed = {cell - offset for cell in falling for offset in offsets} & standing.keys()
        waves += 1


def _scans(by_column: bool, down: int, across: int, castle: Castle, right: int) -> int:
    """Each cell is emptied as soon as the scan finds that it falls."""

    def place(cell: int) -> tuple[int, int]:
        row, column = divmod(cell, castle.width)
        return (column * across, row * down) if by_column else (row * down, column * across)

    offsets = [row * castle.width + column for row, column in _EIGHT]
    standing, scans = _standing(castle), 0
    while True:
        before = len(standing)
        for cell in sorted(standing, key=place):
            if sum(cell + offset not in standing for offset in offsets) >= standing[cell]:
                del standing[cell]
        if len(standing) == before:
            return scans
        scans += 1


def _falls_early_in_any_order(castle: Castle, right: int) -> int | Guess:
    """Waves can only merge. That is telling on a short collapse; on a long one, many bugs lose waves."""
    return Guess(range(1, right + 1), telling=right <= 3) if right else 0


def _miswritten_steps() -> list[Steps]:
    """One of the eight left out, or replaced by another."""
    sevens = [[step for step in _EIGHT if step != lost] for lost in _EIGHT]
    return [*sevens, *([*seven, twice] for seven in sevens for twice in seven)]


MISTAKES: tuple[Mistake[Castle], ...] = (
    Mistake(
        "waves-off-by-one",
        Note("sandcastle.mistake_off_by_one"),
        [
            lambda castle, right: right + 1,
            lambda castle, right: right - 1,
            lambda castle, right: right and right + 1,
            lambda castle, right: right and right - 1,
            lambda castle, right: right or 1,
            lambda castle, right: right or -1,
        ],
    ),
    Mistake("four-neighbours", Note("sandcastle.mistake_four_neighbours"), [partial(_waves, steps=_SIDES)]),
    Mistake(
        "more-than-for-at-least",
        Note("sandcastle.mistake_more_than"),
        [
            partial(_waves, first=operator.gt, later=operator.gt),
            partial(_waves, first=operator.gt),
            partial(_waves, later=operator.gt),
        ],
    ),
    Mistake("only-one-wave", Note("sandcastle.mistake_one_wave"), [lambda castle, right: min(right, 1)]),
    Mistake(
        "falls-in-mid-scan",
        Note("sandcastle.mistake_mid_scan"),
        [
            *(partial(_scans, *order) for order in product((False, True), (1, -1), (1, -1))),
            _falls_early_in_any_order,
        ],
    ),
    Mistake(
        "neighbour-missing",
        Note("sandcastle.mistake_neighbour_missing"),
        [partial(_waves, steps=steps) for steps in _miswritten_steps()],
    ),
    sides_swapped(Note("sandcastle.mistake_sides_swapped"), "."),
)
