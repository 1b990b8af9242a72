"""Foretell each meal."""

from collections.abc import Mapping, Sequence

from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.shark.puzzle import PUZZLE, SHARK, Sea


class Hunting(Foretelling[Sea]):
    puzzle, layer = PUZZLE, "meal"
    levels = (4, 4, 3), (5, 5, 7), (6, 6, 13)

    def shown(self) -> Mapping[str, Sequence[int]]:
        size, meals = 2, self.round - 1
        shark = self.rounds.index(meals) if meals else self.board.cells.index(SHARK)
        while meals >= size:
            size, meals = size + 1, meals - size
        return {**super().shown(), "shark": [shark], "size": [size]}


GAME = Hunting
