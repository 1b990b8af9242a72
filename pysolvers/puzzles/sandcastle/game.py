"""Foretell the waves."""

from collections.abc import Mapping, Sequence
from random import Random

from pysolvers.contract.playing import ACT, Refusal
from pysolvers.core.errors import Note
from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.sandcastle.puzzle import PUZZLE, Castle
from pysolvers.puzzles.sandcastle.shapes import waves

# level -> width, height, the fewest and the most waves
_LEVELS = {"easy": (5, 5, 2, 3), "medium": (7, 6, 4, 6), "hard": (9, 7, 8, 14)}


class Crumbling(Foretelling[Castle]):
    layer = "falls"

    def begin(self) -> None:
        super().begin()
        self.firmness = self.board.firmness()

    def move(self, move: int) -> list[Note]:
        if move != ACT and self._is_empty(move):
            raise Refusal(self.note("play_empty"))
        return super().move(move)

    def shown(self) -> Mapping[str, Sequence[int]]:
        return {"fallen": [cell for cell, wave in enumerate(self.rounds) if 0 < wave < self.round]}

    def explain(self, cell: int) -> Note:
        note, empty = super().explain(cell), sum(map(self._is_empty, self.board.around(cell)))
        return Note(note.code, **note.values, firmness=self.firmness[cell], count=empty)

    @classmethod
    def challenge(cls, rng: Random, level: str) -> Castle:
        width, height, least, most = _LEVELS[level]
        while not least <= waves(castle := PUZZLE.scattered(rng, width, height, "2334455667789")) <= most:
            pass
        return castle

    def _is_empty(self, cell: int) -> bool:
        return 0 <= self.rounds[cell] < self.round


GAME = Crumbling
