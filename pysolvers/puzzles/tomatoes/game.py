"""Foretell what ripens on each day."""

from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.tomatoes.puzzle import PUZZLE, Box


class Ripening(Foretelling[Box]):
    puzzle, layer = PUZZLE, "day"
    levels = (4, 3, 2), (6, 4, 4), (8, 5, 7)


GAME = Ripening
