r"""Solvers for grid puzzles, such as Cleaning Robot, Sandcastle and Switching on the Lights.

>>> import pysolvers
>>> [room] = pysolvers.read("3 2\nox*\n...\n0 0")
>>> result = pysolvers.solve(room)
>>> result.answer, result.proven
(4, True)

The names in ``__all__`` are the whole public interface. Every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pysolvers.api import link, read, solve
from pysolvers.core.board import Board
from pysolvers.core.errors import InputError
from pysolvers.core.result import Result

if TYPE_CHECKING:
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


def __getattr__(name: str) -> type[Result]:
    """A puzzle's result type is loaded, with its puzzle, when it is first named."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    result: type[Result] = getattr(
        import_module(f"{__name__}.puzzles.{name.removesuffix('Result').lower()}.result"), name
    )
    return result


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
