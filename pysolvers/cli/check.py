"""Test your own solution, in any language, and show the smallest input on which it fails.

examples:
  pysolvers check lights -- java Main
  pysolvers check robot --dialect numeric -- ./a.out
  pysolvers check sandcastle --time-limit 10 --json -- python3 castle.py
"""

import argparse
import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pysolvers import catalogue
from pysolvers.check import SEED, TIME_LIMIT
from pysolvers.cli.arguments import add_puzzle, seconds
from pysolvers.cli.terminal import Exit, progress
from pysolvers.core import links


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s PUZZLE [--dialect D] [--seed N] [--time-limit SECONDS] [--base URL] [--json] -- COMMAND ..."
    )
    add_puzzle(parser)
    parser.add_argument("command", nargs="+", metavar="COMMAND", help="runs your program; no shell is used")
    parser.add_argument("--dialect", metavar="D", help="the judge's format (default: the one that it reads)")
    parser.add_argument(
        "--seed",
        type=int,
        default=SEED,
        metavar="N",
        help="another gives other boards (default: %(default)s)",
    )
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=TIME_LIMIT,
        metavar="SECONDS",
        help="for each run of the program (default: %(default)g)",
    )
    parser.add_argument("--base", default="", metavar="URL", help="the site's address, for the link")
    parser.add_argument("--json", action="store_true", help="print the report as one JSON object")


def run(options: argparse.Namespace) -> int:
    # Imported here, so that the other commands start without them.
    from pysolvers.check.engine.hunt import check
    from pysolvers.check.process.runner import run_command
    from pysolvers.check.process.workspace import workspace
    from pysolvers.check.runs import Outcome, Run, drive
    from pysolvers.cli.report import paragraphs

    puzzle = catalogue.find(options.puzzle)
    with _interrupted_by_signals(), workspace(puzzle.checking.files) as place, progress() as show:

        def serve(request: Run) -> Outcome:
            show(str(request.stage.note), request.done)
            return run_command(options.command, place, request)

        report = drive(check(puzzle, options.dialect, options.seed, options.time_limit), serve)
    usual = catalogue.PUZZLES[puzzle.name].dialect(None).name
    unusual = None if report.dialect == usual else report.dialect
    link = partial(links.write, base=options.base, dialect=unusual)
    if options.json:
        print(json.dumps({"puzzle": puzzle.name, "seed": options.seed} | report.as_json(link)))
    else:
        print("\n\n".join(paragraphs(report, link)))
    return Exit.FAULT_FOUND if report.failure else Exit.DONE


@contextmanager
def _interrupted_by_signals() -> Iterator[None]:
    """The program is in a process group of its own, so it would outlive a checker that just died."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
