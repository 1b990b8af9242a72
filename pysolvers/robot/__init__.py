"""Cleaning Robot: the fewest steps that visit all the dirt in a room."""

from importlib import import_module

from pysolvers.puzzle import Puzzle
from pysolvers.robot import board, explain, formats, generate, play, solver
from pysolvers.teaching import Teaching

PUZZLE = Puzzle(
    board=board.Room,
    max_side=board.MAX_SIDE,
    dialects=formats.DIALECTS,
    search=solver.search,
    shapes=generate.SHAPES,
    default_size=(15, 10),
    teaching=Teaching(
        explain.METHODS, explain.RobotNarrator, explain.story, play.play, play.hint, play.challenge
    ),
    checking=lambda: import_module("pysolvers.robot.checking").CHECKING,
)
