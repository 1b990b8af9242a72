"""A laboratory is large by its empty cells: the random ones have few, and the ladder has more and more."""

from random import Random

from pysolvers.kit.checking import derived_checking
from pysolvers.puzzles.lab.puzzle import EMPTY, PUZZLE, Lab

_MOST_EMPTY = 26
_DERIVED = derived_checking(PUZZLE)
[(_NAME, _JUDGE)] = _DERIVED.judges.items()


def _random(rng: Random, scale: float) -> Lab:
    lab = _DERIVED.random(rng, scale)
    return lab if lab.cells.count(EMPTY) <= _MOST_EMPTY else _random(rng, scale)


CHECKING = _DERIVED._replace(
    judges={_NAME: _JUDGE._replace(ladder=[_JUDGE.ladder[-1]._replace(side=side) for side in range(5, 9)])},
    random=_random,
)
