"""Dig through the fewest walls. A wall that is entered again is broken already."""

from pysolvers.kit.games.walking import Stand, Walking
from pysolvers.puzzles.tunnel.puzzle import PUZZLE, WALL, Mine


class Digging(Walking[Mine]):
    puzzle = PUZZLE
    levels = (5, 4, 2), (8, 6, 3), (13, 9, 5)

    def start(self) -> Stand:
        return Stand(0, 0)

    def step(self, stand: Stand, cell: int) -> Stand | str:
        return Stand(stand.score + (self.board.cells[cell] == WALL and cell not in self.walked), cell)


GAME = Digging
