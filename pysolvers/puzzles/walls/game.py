"""Walk the shortest way. A stand holds the walls broken, and one that is entered again is broken already."""

from pysolvers.kit.games.walking import Stand, Walking
from pysolvers.puzzles.walls.puzzle import PUZZLE, WALL, Map


class Breaking(Walking[Map]):
    puzzle = PUZZLE
    levels = (6, 4, 9), (9, 6, 18), (13, 9, 31)

    def start(self) -> Stand:
        return Stand(1, 0)

    def step(self, stand: Stand, cell: int) -> Stand | str:
        broken = stand.held + (self.board.cells[cell] == WALL and cell not in self.walked)
        return "no_break" if broken > self.board.values[0] else Stand(stand.score + 1, cell, broken)


GAME = Breaking
