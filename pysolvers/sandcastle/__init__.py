"""Sandcastle: the number of waves in which some of a castle falls."""

from importlib import import_module

from pysolvers.puzzle import Puzzle
from pysolvers.sandcastle import board, explain, formats, generate, play, solver
from pysolvers.teaching import Teaching

PUZZLE = Puzzle(
    board=board.Castle,
    max_side=board.MAX_SIDE,
    dialects=formats.DIALECTS,
    search=solver.search,
    shapes=generate.SHAPES,
    default_size=(21, 15),
    teaching=Teaching(
        explain.METHODS, explain.SandcastleNarrator, explain.story, play.play, play.hint, play.challenge
    ),
    checking=lambda: import_module("pysolvers.sandcastle.checking").CHECKING,
)
