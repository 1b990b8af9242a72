"""List the puzzles, with their dialects and judges' numbers, their plain methods and their shapes.

examples:
  pysolvers list
  pysolvers list --json
"""

import argparse
import json

from pysolvers import catalogue
from pysolvers.cli.terminal import Exit, say
from pysolvers.core.errors import Note


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a puzzle")


def run(options: argparse.Namespace) -> int:
    for name, puzzle in catalogue.PUZZLES.items():
        if options.json:
            numbers = [number for dialect in puzzle.dialects for number in dialect.numbers]
            say(json.dumps({"name": name, "numbers": numbers}))
            continue
        formats = [" ".join([each.name, *(f"({n})" for n in each.numbers)]) for each in puzzle.dialects]
        say(f"{name}: {Note(f'{name}.title')}")
        for label, names in ("dialects", formats), ("methods", puzzle.methods), ("shapes", puzzle.shapes):
            say(f"  {label:10}{', '.join(names)}")
    return Exit.DONE
