"""Sandcastle: the number of waves in which some of a castle falls."""

from importlib import import_module

from pysolvers.contract.puzzle import Puzzle
from pysolvers.contract.teaching import Teaching
from pysolvers.puzzles.sandcastle import board, formats, generate
from pysolvers.puzzles.sandcastle.lesson import explain, play
from pysolvers.puzzles.sandcastle.solver.search import search

PUZZLE = Puzzle(
    board=board.Castle,
    max_side=board.MAX_SIDE,
    dialects=formats.DIALECTS,
    search=search,
    shapes=generate.SHAPES,
    default_size=(21, 15),
    teaching=Teaching(
        explain.METHODS, explain.SandcastleNarrator, explain.story, play.play, play.hint, play.challenge
    ),
    checking=lambda: import_module("pysolvers.puzzles.sandcastle.check.judges").CHECKING,
)
