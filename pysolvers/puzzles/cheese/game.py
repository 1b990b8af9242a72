"""Foretell what melts in each hour."""

from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.cheese.puzzle import PUZZLE, Tray


class Melting(Foretelling[Tray]):
    puzzle, layer = PUZZLE, "hour"
    levels = (5, 5, 2), (7, 6, 3), (9, 8, 4)


GAME = Melting
