"""Walk the shortest way out."""

from random import Random

from pysolvers.kit.games.walking import Stand, Walking
from pysolvers.kit.keys import GIVES, NEEDS
from pysolvers.puzzles.keys.puzzle import EXIT, PUZZLE, START, WALL, Dungeon
from pysolvers.puzzles.keys.shapes import locked


class Unlocking(Walking[Dungeon]):
    puzzle = PUZZLE
    levels = (5, 3, 10), (7, 5, 28), (11, 7, 70)

    def start(self) -> Stand:
        return Stand(0, self.board.cells.index(START))

    def step(self, stand: Stand, cell: int) -> Stand | str:
        letter = self.board.cells[cell]
        if letter == WALL or NEEDS[letter] & ~stand.held:
            return "wall" if letter == WALL else "locked"
        return Stand(stand.score + 1, cell, stand.held | GIVES[letter])

    def is_goal(self, cell: int) -> bool:
        return self.board.cells[cell] == EXIT

    @classmethod
    def candidate(cls, rng: Random, width: int, height: int) -> Dungeon:
        return locked(rng, width, height)


GAME = Unlocking
