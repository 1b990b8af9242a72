"""List the puzzles, with their formats and the judges' numbers that name them.

examples:
  pysolvers list
  pysolvers list --json
"""

import argparse
import json

from pysolvers import catalogue
from pysolvers.cli.terminal import Exit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a puzzle")


def run(options: argparse.Namespace) -> int:
    width = max(map(len, catalogue.PUZZLES))
    for name, puzzle in catalogue.PUZZLES.items():
        if options.json:
            numbers = [number for dialect in puzzle.dialects for number in dialect.numbers]
            print(json.dumps({"name": name, "numbers": numbers}))
        else:
            formats = (" ".join([each.name, *(f"({n})" for n in each.numbers)]) for each in puzzle.dialects)
            print(name.ljust(width), ", ".join(formats), sep="  ")
    return Exit.DONE
