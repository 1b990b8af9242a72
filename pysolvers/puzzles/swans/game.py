"""Foretell what melts on each day, until the swans are joined."""

from pysolvers.kit.games.foretelling import Foretelling
from pysolvers.puzzles.swans.puzzle import PUZZLE, Lake


class Thawing(Foretelling[Lake]):
    puzzle, layer = PUZZLE, "day"
    levels = {"easy": (5, 3, 2), "medium": (7, 4, 3), "hard": (9, 5, 4)}


GAME = Thawing
