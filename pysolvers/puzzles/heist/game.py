"""Foretell the keys and documents that each round of keys brings within reach."""

from collections.abc import Sequence
from random import Random

from pysolvers.core.work import UNSET
from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.kit.keys import GIVES
from pysolvers.puzzles.heist.puzzle import DOCUMENT, PUZZLE, Offices
from pysolvers.puzzles.heist.shapes import guarded


class Looting(Foretelling[Offices]):
    puzzle, layer = PUZZLE, "reached"
    levels = (5, 4, 2), (7, 5, 3), (9, 6, 4)

    def rounds_of_cells(self) -> Sequence[int]:
        rounds = zip(super().rounds_of_cells(), self.board.cells, strict=True)
        return [each if letter == DOCUMENT or GIVES[letter] else UNSET for each, letter in rounds]

    @classmethod
    def candidate(cls, rng: Random, width: int, height: int) -> Offices:
        return guarded(rng, width, height)


GAME = Looting
