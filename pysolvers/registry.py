"""The list of puzzles, and look-up by name."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pysolvers import lights, robot, sandcastle
from pysolvers.errors import InputError, Note, quote
from pysolvers.puzzle import AnyPuzzle
from pysolvers.text.dialect import Dialect

T = TypeVar("T")

_ALL: tuple[AnyPuzzle, ...] = (robot.PUZZLE, sandcastle.PUZZLE, lights.PUZZLE)
PUZZLES = {puzzle.name: puzzle for puzzle in _ALL}


def choose(choices: Mapping[str, T], name: str | None) -> T:
    """The choice with this name, or the first if there is no name."""
    if name is None:
        return next(iter(choices.values()))
    if name not in choices:
        raise InputError(Note("error.unknown_name", name=quote(name), choices=", ".join(choices)))
    return choices[name]


def find(name: str) -> AnyPuzzle:
    return choose(PUZZLES, name)


def find_dialect(puzzle: AnyPuzzle, name: str | None) -> Dialect[Any]:
    return choose({dialect.name: dialect for dialect in puzzle.dialects}, name)
