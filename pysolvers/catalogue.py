"""The puzzles, and reading among them. Nothing below this module knows which puzzles there are."""

from dataclasses import replace

from pysolvers.contract.puzzle import AnyPuzzle
from pysolvers.core import links
from pysolvers.core.board import Board
from pysolvers.core.names import choose
from pysolvers.puzzles import lights, robot, sandcastle
from pysolvers.text import reader
from pysolvers.text.cases import Cases

_ALL: tuple[AnyPuzzle, ...] = (robot.PUZZLE, sandcastle.PUZZLE, lights.PUZZLE)
PUZZLES = {puzzle.name: puzzle for puzzle in _ALL}
# All that a person may call a puzzle. A judge's number stands for the puzzle with that judge's format alone.
NAMED = PUZZLES | {
    str(number): replace(puzzle, dialects=(dialect,))
    for puzzle in _ALL
    for dialect in puzzle.dialects
    for number in dialect.numbers
}


def find(name: str) -> AnyPuzzle:
    return choose(NAMED, name)


def read_cases(saved: str | bytes, puzzle: str | None = None) -> Cases:
    """Read whatever people save or paste. Raises InputError, and nothing else."""
    if puzzle is None:
        return reader.read_cases(saved, PUZZLES, None)
    named = find(puzzle)
    return reader.read_cases(saved, PUZZLES | {named.name: named}, named.name)


def read_link(link: str) -> Board:
    """The board or draft in a link."""
    return links.read(link, PUZZLES)
