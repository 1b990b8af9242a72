"""Run for the rim while the fire spreads."""

from collections.abc import Mapping, Sequence
from random import Random

from pysolvers.core.work import UNSET
from pysolvers.kit.games.walking import Stand, Walking
from pysolvers.puzzles.fire.puzzle import PERSON, PUZZLE, WALL, Building
from pysolvers.puzzles.fire.shapes import rooms


class Escaping(Walking[Building]):
    """A stand's score is one more than its minute, for the step off the board."""

    puzzle = PUZZLE
    levels = (6, 6, 4), (9, 7, 7), (13, 9, 12)

    def start(self) -> Stand:
        self.fire = self.solved.layers()["minute"][len(self.board.cells) :]
        return Stand(1, self.board.cells.index(PERSON))

    def step(self, stand: Stand, cell: int) -> Stand | str:
        if self.board.cells[cell] == WALL:
            return "wall"
        return "burns" if 0 <= self.fire[cell] <= stand.score else Stand(stand.score + 1, cell)

    def is_goal(self, cell: int) -> bool:
        return len(self.board.beside(cell)) < 4

    def shown(self) -> Mapping[str, Sequence[int]]:
        return {"flames": [minute if minute < self.stands[-1].score else UNSET for minute in self.fire]}

    @classmethod
    def candidate(cls, rng: Random, width: int, height: int) -> Building:
        return rooms(rng, width, height)


GAME = Escaping
