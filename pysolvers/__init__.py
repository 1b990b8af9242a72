r"""Solvers for three grid puzzles: Cleaning Robot, Sandcastle and Switching on the Lights.

>>> import pysolvers
>>> [room] = pysolvers.read("3 2\nox*\n...\n0 0")
>>> result = pysolvers.solve(room)
>>> result.answer, result.proven
(4, True)

The names in ``__all__`` are the whole public interface. Every submodule is internal.
"""

from pysolvers.api import link, read, solve
from pysolvers.core.board import Board
from pysolvers.core.errors import InputError
from pysolvers.core.result import Result
from pysolvers.puzzles.lights.result import LightsResult
from pysolvers.puzzles.robot.result import RobotResult
from pysolvers.puzzles.sandcastle.result import SandcastleResult

__all__ = [
    "Board",
    "InputError",
    "LightsResult",
    "Result",
    "RobotResult",
    "SandcastleResult",
    "link",
    "read",
    "solve",
]
