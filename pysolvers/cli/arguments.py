"""Arguments that several commands take."""

import argparse
import math
import sys
from pathlib import Path

from pysolvers import catalogue
from pysolvers.catalogue import read_cases
from pysolvers.cli.terminal import warn
from pysolvers.core.errors import InputError, Note, how_to_name
from pysolvers.text.cases import Cases
from pysolvers.text.decode import MAX_FILE_BYTES

PUZZLES = "a name or a judge's number, from `pysolvers list`"
LISTED = "`pysolvers list` has them, the default first"


def add_input(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="a judge's input, or links (default: standard input)",
    )
    parser.add_argument("--puzzle", type=_puzzle, metavar="P", help=f"{PUZZLES} (default: detect)")


def _puzzle(name: str) -> str:
    try:
        catalogue.find(name)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return name


def add_puzzle(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("puzzle", type=_puzzle, metavar="PUZZLE", help=PUZZLES)


def read_input(options: argparse.Namespace) -> Cases:
    """The cases that `add_input`'s arguments name."""
    return read_saved(bytes_of(options.file), options.puzzle)


def bytes_of(file: str) -> bytes:
    """Of a file, or of standard input for ``-``."""
    try:
        if file != "-":
            with Path(file).open("rb") as opened:
                return opened.read(MAX_FILE_BYTES + 1)
        if sys.stdin.isatty():
            warn("paste the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    except OSError as fault:
        name = "standard input" if file == "-" else file
        raise InputError(Note("error.cannot_open", name=name, reason=fault.strerror or str(fault))) from fault


def read_saved(saved: str | bytes, puzzle: str | None, locale: str = "en") -> Cases:
    """What the reader assumed goes to standard error."""
    cases = read_cases(saved, puzzle)
    for note in cases.notes:
        warn(note.worded(locale))
    if cases.readable_as:
        warn(how_to_name(cases.readable_as).worded(locale))
    return cases


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not value >= 0:
        raise argparse.ArgumentTypeError(f"expected a number of seconds, such as 2.5, but found {text!r}")
    return value
