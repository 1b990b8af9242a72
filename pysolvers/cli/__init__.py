"""The command line. Each command is a module with `add_arguments` and `run`; its docstring is its help."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from pysolvers.cli import check, generate, link, solve
from pysolvers.cli.terminal import Exit, warn
from pysolvers.errors import InputError

_COMMANDS = {"solve": solve, "link": link, "generate": generate, "check": check}
_EXAMPLES = """\
examples:
  pysolvers solve room.txt
  pysolvers generate sandcastle --size 1000x1000 | pysolvers solve
  pysolvers check lights -- java Main

exit status:
  0 done, 1 check found a fault, 2 bad input or usage, 3 the time limit ended a search
"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pysolvers",
        description="Solve, share and check Cleaning Robot, Sandcastle and Switching on the Lights.",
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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may lack a letter that a message quotes
    options = _parse(sys.argv[1:] if arguments is None else list(arguments))
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except InputError as error:
        warn(str(error))
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:  # as under `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.DONE
    return status
