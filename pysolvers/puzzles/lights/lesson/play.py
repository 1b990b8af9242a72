"""Walk the barn yourself. A move is the room to walk to, and ACT throws the switches where you stand."""

from collections.abc import Generator, Sequence
from random import Random

from pysolvers.contract.teaching import ACT, Hint, Position
from pysolvers.core.errors import Note
from pysolvers.core.geometry import position
from pysolvers.puzzles.lights import generate
from pysolvers.puzzles.lights.board import Barn
from pysolvers.puzzles.lights.result import LightsResult

# level -> size, and the fewest and the most rounds that the round-by-round method takes
_LEVELS = {"easy": (3, 3, 3), "medium": (5, 4, 6), "hard": (7, 8, 99)}


class _Game:
    def __init__(self, barn: Barn, moves: Sequence[int]) -> None:
        self.barn = barn
        self.wires = barn.wires()
        self.walker = 0
        self.lit = {0}
        self.visited = {0}
        self.notes: list[Note] = []
        self.refused = False
        for move in moves:
            self.notes = []
            refusal = self._throw() if move == ACT else self._walk(move)
            self.refused = refusal is not None
            if refusal:
                self.notes = [refusal]

    def within_reach(self) -> dict[int, int]:
        """The rooms that the walker can get to now, nearest first, each with the room before it."""
        rooms, before = [self.walker], {self.walker: self.walker}
        for room in rooms:
            fresh = [other for other in self.barn.beside(room) if other in self.lit and other not in before]
            before |= dict.fromkeys(fresh, room)
            rooms += fresh
        return before

    def would_light(self, room: int) -> set[int]:
        return set(self.wires.get(room, ())) - self.lit

    def _throw(self) -> Note | None:
        if not (targets := self.would_light(self.walker)):
            return Note("lights.play_no_switch")
        self.lit |= targets
        self.notes = [Note("lights.play_thrown", count=len(targets))]
        return None

    def _walk(self, room: int) -> Note | None:
        if room == self.walker:  # choosing the room that one is in works its switches
            return self._throw()
        if room not in self.lit:
            return Note("lights.play_dark")
        before = {room: self.walker} if room in self.barn.beside(self.walker) else self.within_reach()
        if room not in before:
            return Note("lights.play_no_way")
        start, self.walker = self.walker, room
        while room != start:
            self.visited.add(room)
            room = before[room]
        return None


def play(barn: Barn, solved: LightsResult, moves: Sequence[int]) -> Position:
    game = _Game(barn, moves)
    done = len(game.lit) == solved.answer
    status = (
        Note("lights.play_done", count=len(game.lit))
        if done
        else Note("lights.play_status", count=len(game.lit))
    )
    marks = {
        "lit": sorted(game.lit),
        "visited": sorted(game.visited),
        "unthrown": [room for room in sorted(game.lit) if game.would_light(room)],
    }
    return Position(status, game.notes, game.refused, done=done, walker=game.walker, marks=marks)


def hint(barn: Barn, solved: LightsResult, moves: Sequence[int]) -> Generator[None, None, Hint]:
    """The nearest room with a switch that would light something."""
    yield
    game = _Game(barn, moves)
    for room in game.within_reach():
        if game.would_light(room):
            if room == game.walker:
                return Hint(Note("lights.hint_throw"), ACT)
            return Hint(Note("lights.hint_walk", **position(room, barn.width)), room)
    return Hint(Note("play.nothing_left"), None)


def challenge(rng: Random, level: str) -> Barn:
    """A barn that takes 3 rounds (easy), 4 to 6 (medium) or at least 8 (hard)."""
    size, least, most = _LEVELS[level]
    while True:
        barn = generate.grown(rng, size, size)
        if least <= generate.count_rounds(barn, most + 1) <= most:
            return barn
