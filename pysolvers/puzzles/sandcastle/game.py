"""Foretell the waves. A move marks or unmarks a cell, and ACT sends the wave."""

from collections.abc import Generator
from random import Random

from pysolvers.contract.playing import ACT, Game, Hint, Refusal
from pysolvers.core.errors import Note
from pysolvers.puzzles.sandcastle.puzzle import PUZZLE, Castle
from pysolvers.puzzles.sandcastle.result import SandcastleResult
from pysolvers.puzzles.sandcastle.shapes import waves

_EXPLAINED_MISTAKES = 50
# level -> width, height, the fewest and the most waves
_LEVELS = {"easy": (5, 5, 2, 3), "medium": (7, 6, 4, 6), "hard": (9, 7, 8, 14)}


class Foretelling(Game[Castle, SandcastleResult]):
    def begin(self) -> None:
        self.falls, self.firmness = self.solved.layers()["falls"], self.board.firmness()
        self.wave, self.marked, self.calm = 1, set[int](), False  # the wave is the one to foretell

    def move(self, move: int) -> list[Note]:
        if move != ACT:
            if self._is_empty(move):
                raise Refusal(Note("sandcastle.play_empty"))
            self.marked ^= {move}
            return []
        if wrong := self._wrong():
            raise Refusal(*map(self._explain, wrong[:_EXPLAINED_MISTAKES]), slip=True)
        right = Note("sandcastle.play_right", wave=self.wave, count=len(self.marked))
        self.wave, self.marked, self.calm = self.wave + 1, set(), not self.marked
        return [] if self.calm else [right]

    def done(self) -> bool:
        return self.calm

    def status(self) -> Note:
        if self.calm:
            return Note("sandcastle.play_done", count=self.solved.answer)
        return Note("sandcastle.play_status", wave=self.wave, marked=len(self.marked))

    def marks(self) -> dict[str, list[int]]:
        fallen = [cell for cell, wave in enumerate(self.falls) if 0 < wave < self.wave]
        wrong = self._wrong() if self.refusal and self.refusal.slip else []
        return {"fallen": fallen, "marked": sorted(self.marked), "wrong": wrong}

    def advise(self) -> Generator[None, None, Hint]:
        yield
        wrong = self._wrong()
        return Hint(self._explain(wrong[0]), wrong[0]) if wrong else Hint(Note("sandcastle.hint_send"), ACT)

    @classmethod
    def challenge(cls, rng: Random, level: str) -> Castle:
        width, height, least, most = _LEVELS[level]
        while not least <= waves(castle := PUZZLE.scattered(rng, width, height, "2334455667789")) <= most:
            pass
        return castle

    def _is_empty(self, cell: int) -> bool:
        return 0 <= self.falls[cell] < self.wave

    def _wrong(self) -> list[int]:
        """The cells that are marked wrongly, or not yet marked."""
        return sorted(self.marked ^ {cell for cell, wave in enumerate(self.falls) if wave == self.wave})

    def _explain(self, cell: int) -> Note:
        empty = sum(map(self._is_empty, self.board.around(cell)))
        values = {**self.board.position(cell), "firmness": self.firmness[cell], "count": empty}
        if cell in self.marked:
            return Note("sandcastle.play_holds", **values)
        return Note("sandcastle.play_missed", **values)


GAME = Foretelling
