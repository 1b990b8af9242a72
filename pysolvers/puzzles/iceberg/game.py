"""Foretell what melts away in each year, up to the split."""

from collections.abc import Mapping, Sequence

from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.iceberg.puzzle import PUZZLE, Berg


class Thawing(Foretelling[Berg]):
    puzzle, layer = PUZZLE, "year"
    levels = (5, 4, 2), (6, 5, 3), (7, 6, 5)

    def shown(self) -> Mapping[str, Sequence[int]]:
        """A cell loses one for each year in which a neighbour was sea already."""
        past, board = self.round - 1, self.board
        height = [int(letter, 11) for letter in board.cells.decode()]
        sea_from = [
            year if year > 0 else past * bool(high) for year, high in zip(self.rounds, height, strict=True)
        ]
        lost = (
            sum(max(past - sea_from[near], 0) for near in board.beside(cell)) for cell in range(len(height))
        )
        return {"height": [max(high - loss, 0) for high, loss in zip(height, lost, strict=True)]}

    def difficulty(self) -> int:
        return self.last if self.solved.answer else 0


GAME = Thawing
