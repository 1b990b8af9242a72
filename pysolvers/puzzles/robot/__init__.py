"""Cleaning Robot: the fewest steps that visit all the dirt in a room."""

from importlib import import_module

from pysolvers.contract.puzzle import Puzzle
from pysolvers.contract.teaching import Teaching
from pysolvers.puzzles.robot import board, formats, generate
from pysolvers.puzzles.robot.lesson import explain, play
from pysolvers.puzzles.robot.solver.search import search

PUZZLE = Puzzle(
    board=board.Room,
    max_side=board.MAX_SIDE,
    dialects=formats.DIALECTS,
    search=search,
    shapes=generate.SHAPES,
    default_size=(15, 10),
    teaching=Teaching(
        explain.METHODS, explain.RobotNarrator, explain.story, play.play, play.hint, play.challenge
    ),
    checking=lambda: import_module("pysolvers.puzzles.robot.check.judges").CHECKING,
)
