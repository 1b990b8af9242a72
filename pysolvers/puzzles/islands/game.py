"""Mark the islands, one after another."""

from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.islands.puzzle import PUZZLE, Chart


class Charting(Foretelling[Chart]):
    puzzle, layer = PUZZLE, "island"
    levels = (4, 4, 2), (6, 5, 4), (9, 7, 6)


GAME = Charting
