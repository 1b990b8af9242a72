"""Switching on the Lights: how many rooms of a dark barn can be lit."""

from importlib import import_module

from pysolvers.contract.puzzle import Puzzle
from pysolvers.contract.teaching import Teaching
from pysolvers.puzzles.lights import board, formats, generate, solver
from pysolvers.puzzles.lights.lesson import explain, play

PUZZLE = Puzzle(
    board=board.Barn,
    max_side=board.MAX_SIDE,
    dialects=formats.DIALECTS,
    search=solver.search,
    shapes=generate.SHAPES,
    default_size=(6, 6),
    teaching=Teaching(
        explain.METHODS, explain.LightsNarrator, explain.story, play.play, play.hint, play.challenge
    ),
    checking=lambda: import_module("pysolvers.puzzles.lights.check.judges").CHECKING,
)
