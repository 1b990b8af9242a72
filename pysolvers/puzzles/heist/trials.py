"""Beyond the kit's checker: as many large cases as the judge allows, and the most documents."""

from functools import partial
from random import Random

from pysolvers.contract.checking import Large
from pysolvers.kit.checking import derived_checking, random_board
from pysolvers.puzzles.heist.puzzle import PUZZLE, Offices
from pysolvers.puzzles.heist.shapes import guarded, worst


def _many(count: int, rng: Random, side: int) -> list[Offices]:
    return [worst(rng, side, side)] * count


_DERIVED = derived_checking(PUZZLE, extremes={"documents": partial(PUZZLE.scattered, mix="$")})
[(_NAME, _JUDGE)] = _DERIVED.judges.items()
_LADDER = [*_JUDGE.ladder, *(Large(partial(_many, count), 100) for count in (10, 100))]
_TRAPS = "*A* *$* *a*", "*A** *$** **** a***", "*Z* *$* *** z**", "$* *$", "*A* *$* ***"
CHECKING = _DERIVED._replace(
    judges={_NAME: _JUDGE._replace(ladder=_LADDER)},
    probes=[Offices.drawn(picture, 1) for picture in ("*.* *$* ***", "*.** *$$* ****", "*** *$* ***")],
    edges=[*_DERIVED.edges, *map(Offices.drawn, _TRAPS), Offices.drawn("*Z* *$* ***", 1 << 25)],
    random=partial(random_board, PUZZLE, [*PUZZLE.mixes, *[guarded] * 4]),
)
