"""The command line. Each command is a module with `add_arguments` and `run`; its docstring is its help."""

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from pysolvers.cli import check, generate, link, list_puzzles, solution, solve
from pysolvers.cli.terminal import Exit, prepare_streams, silence, warn
from pysolvers.core.errors import InputError, Note, printable

_COMMANDS = {
    "solve": solve,
    "link": link,
    "generate": generate,
    "check": check,
    "list": list_puzzles,
    "solution": solution,
}
_EXAMPLES = """\
examples:
  pysolvers solve room.txt
  pysolvers generate sandcastle --size 1000x1000 | pysolvers solve
  pysolvers check lights -- java Main

exit status:
  0 done, 1 check found a fault, 2 bad input or usage, 3 the time limit ended a search
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote an argument as it is


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pysolvers",
        description="Solve, share and check grid puzzles from programming contests.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, module in _COMMANDS.items():
        summary, _, examples = (module.__doc__ or "").partition("\n\n")
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=examples,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _parse(arguments: list[str]) -> argparse.Namespace:
    options = _parser().parse_args(arguments)
    if "command" in options and "--" in arguments:
        # Some versions of argparse also drop a "--" that belongs to the command.
        tail = arguments[arguments.index("--") + 1 :]
        if tail[:1] == options.command[:1]:
            options.command = tail
    return options


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            options = _parse(sys.argv[1:] if arguments is None else list(arguments))
            status: int = options.run(options)
        finally:
            sys.stdout.flush()  # also after --help, which leaves by SystemExit
    except InputError as error:
        warn(str(error))
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except OSError as fault:
        silence(sys.stdout)
        if isinstance(fault, BrokenPipeError):  # as under `| head`
            return Exit.DONE
        name = str(fault.filename or "standard output")
        warn(str(Note("error.cannot_write", name=name, reason=fault.strerror or str(fault))))
        return Exit.BAD_INPUT
    return status
