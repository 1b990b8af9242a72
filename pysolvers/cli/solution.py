"""Print a program that could be submitted to the puzzle's judge.

examples:
  pysolvers solution tomatoes > main.py
  pysolvers solution 14442
"""

import argparse

from pysolvers import catalogue
from pysolvers.cli.arguments import LISTED, add_puzzle
from pysolvers.cli.terminal import Exit, say
from pysolvers.core.errors import InputError, Note

_LANGUAGES = {"python": "Python", "java": "Java", "cpp": "C++"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_puzzle(parser)
    parser.add_argument("--language", choices=_LANGUAGES, default="python", help="default: %(default)s")
    parser.add_argument("--dialect", metavar="D", help=f"the judge's format: {LISTED}")


def run(options: argparse.Namespace) -> int:
    puzzle = catalogue.find(options.puzzle)
    dialect = puzzle.dialect(options.dialect)
    if (source := puzzle.solution(dialect, options.language)) is None:
        raise InputError(Note("error.no_solution", puzzle=puzzle.name, language=_LANGUAGES[options.language]))
    say(source, end="")
    return Exit.DONE
