"""Cleaning Robot: the fewest steps that visit all the dirt in a room."""

from pysolvers.puzzle import Puzzle
from pysolvers.robot import board, checking, explain, formats, generate, play, solver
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
    checking=checking.CHECKING,
)
