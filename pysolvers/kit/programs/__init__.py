"""The reading and printing of a student's program, for any format, in each language.

Such a program defines ``solve(height, width, PARAMETERS…, grid)``. A grid's rows are text or, where the
format's cells are spaced, numbers. All that depends on the format follows the student's last function.
"""

from collections.abc import Callable
from typing import NamedTuple

from pysolvers.kit.formats import Format
from pysolvers.kit.grid import Grid
from pysolvers.kit.programs import compiled, python


class _Writer(NamedTuple):
    starter: Callable[[type[Grid], Format], str]
    for_format: Callable[[str, type[Grid], Format, Format], str]


_WRITERS = {
    "python": _Writer(python.starter, python.for_format),
    "java": _Writer(compiled.JAVA.starter, compiled.JAVA.for_format),
    "cpp": _Writer(compiled.CPP.starter, compiled.CPP.for_format),
}


def starter(board: type[Grid], form: Format, language: str) -> str:
    return _WRITERS[language].starter(board, form)


def for_format(solution: str, language: str, board: type[Grid], own: Format, wanted: Format) -> str:
    """A solution written for one format, with its reading and printing rewritten for another."""
    return solution if wanted is own else _WRITERS[language].for_format(solution, board, own, wanted)
