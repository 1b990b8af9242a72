"""Foretell what melts in each hour."""

from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.cheese.puzzle import PUZZLE, Tray


class Melting(Foretelling[Tray]):
    puzzle, layer = PUZZLE, "hour"
    levels = {"easy": (5, 5, 2), "medium": (7, 6, 3), "hard": (9, 8, 4)}


GAME = Melting
