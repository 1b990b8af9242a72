"""The judge's largest laboratory is tiny, so the kit's random boards would already be large inputs."""

from pysolvers.kit.checking import derived_checking
from pysolvers.puzzles.lab.puzzle import PUZZLE

_DERIVED = derived_checking(PUZZLE)
[(_NAME, _JUDGE)] = _DERIVED.judges.items()
CHECKING = _DERIVED._replace(
    judges={_NAME: _JUDGE._replace(ladder=[_JUDGE.ladder[-1]._replace(side=side) for side in range(5, 9)])},
    random=lambda rng, scale: _DERIVED.random(rng, 0),
)
