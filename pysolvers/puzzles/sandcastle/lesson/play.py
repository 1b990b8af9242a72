"""Foretell the waves. A move marks or unmarks a cell, and ACT sends the wave."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from random import Random

from pysolvers.contract.teaching import ACT, Hint, Position
from pysolvers.core.errors import Note
from pysolvers.core.geometry import around, position
from pysolvers.puzzles.sandcastle import generate
from pysolvers.puzzles.sandcastle.board import Castle
from pysolvers.puzzles.sandcastle.result import SandcastleResult

_EXPLAINED_MISTAKES = 50
# level -> width, height, the fewest and the most waves
_LEVELS = {"easy": (5, 5, 2, 3), "medium": (7, 6, 4, 6), "hard": (9, 7, 8, 14)}


@dataclass
class _Game:
    castle: Castle
    solved: SandcastleResult
    wave: int = 1  # the one to foretell
    marked: set[int] = field(default_factory=set)
    wrong: list[int] = field(default_factory=list)  # when the last move sent a wave in vain
    done: bool = False
    notes: list[Note] = field(default_factory=list)
    refused: bool = False

    def __post_init__(self) -> None:
        self.falls = self.solved.layers()["falls"]
        self.firmness = self.castle.firmness()

    def is_empty(self, cell: int) -> bool:
        return 0 <= self.falls[cell] < self.wave

    def mistakes(self) -> list[int]:
        return sorted(self.marked ^ {cell for cell, wave in enumerate(self.falls) if wave == self.wave})

    def explain(self, cell: int) -> Note:
        width = self.castle.width
        empty = sum(map(self.is_empty, around(cell, width, self.castle.height)))
        values = {**position(cell, width), "firmness": self.firmness[cell], "count": empty}
        if cell in self.marked:
            return Note("sandcastle.play_holds", **values)
        return Note("sandcastle.play_missed", **values)

    def move(self, move: int) -> None:
        self.notes, self.wrong, self.refused = [], [], False
        if move == ACT:
            self._send_wave()
        elif self.is_empty(move):
            self.notes, self.refused = [Note("sandcastle.play_empty")], True
        else:
            self.marked ^= {move}

    def _send_wave(self) -> None:
        if mistakes := self.mistakes():
            self.wrong, self.refused = mistakes, True
            self.notes = [self.explain(cell) for cell in mistakes[:_EXPLAINED_MISTAKES]]
        elif self.marked:
            self.notes = [Note("sandcastle.play_right", wave=self.wave, count=len(self.marked))]
            self.wave, self.marked = self.wave + 1, set()
        else:
            self.done = True


def _replay(castle: Castle, solved: SandcastleResult, moves: Sequence[int]) -> _Game:
    game = _Game(castle, solved)
    for move in moves:
        game.move(move)
    return game


def play(castle: Castle, solved: SandcastleResult, moves: Sequence[int]) -> Position:
    game = _replay(castle, solved, moves)
    status = Note("sandcastle.play_status", wave=game.wave, marked=len(game.marked))
    if game.done:
        status = Note("sandcastle.play_done", count=solved.answer)
    fallen = [cell for cell, wave in enumerate(game.falls) if 0 < wave < game.wave]
    marks = {"fallen": fallen, "marked": sorted(game.marked), "wrong": game.wrong}
    return Position(status, game.notes, game.refused, bool(game.wrong), game.done, None, marks)


def hint(castle: Castle, solved: SandcastleResult, moves: Sequence[int]) -> Generator[None, None, Hint]:
    """The first cell that is marked wrongly or not yet marked."""
    yield
    game = _replay(castle, solved, moves)
    if game.done:
        return Hint(Note("play.nothing_left"), None)
    if mistakes := game.mistakes():
        return Hint(game.explain(mistakes[0]), mistakes[0])
    return Hint(Note("sandcastle.hint_send"), ACT)


def challenge(rng: Random, level: str) -> Castle:
    """A castle that lasts 2 to 3 waves (easy), 4 to 6 (medium) or 8 to 14 (hard)."""
    width, height, least, most = _LEVELS[level]
    while True:
        castle = generate.mixed(rng, width, height, b"2334455667789")
        if least <= generate.waves(castle) <= most:
            return castle
