"""Walk the shortest way."""

from pysolvers.kit.games.walking import Stand, Walking
from pysolvers.puzzles.maze.puzzle import PUZZLE, WALL, Maze


class Threading(Walking[Maze]):
    puzzle = PUZZLE
    levels = (6, 5, 12), (10, 7, 22), (15, 10, 38)

    def start(self) -> Stand:
        return Stand(1, 0)

    def step(self, stand: Stand, cell: int) -> Stand | str:
        return "wall" if self.board.cells[cell] == WALL else Stand(stand.score + 1, cell)


GAME = Threading
