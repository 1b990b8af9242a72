"""A student's program in Python."""

import re
from textwrap import indent

from pysolvers.kit.formats import Format
from pysolvers.kit.grid import Grid
from pysolvers.text.dialect import Framing

_NAMES = {"H": "height", "W": "width", "N": "height = width"}
_STARTER = """\
import sys

input = sys.stdin.readline


def solve({arguments}):
    # COMMENT
    return {placeholder}


"""


def starter(board: type[Grid], form: Format) -> str:
    arguments = ", ".join(["height", "width", *(each.name.lower() for each in board.parameters), "grid"])
    placeholder = ", ".join("0" * max(form.output.count("{answer["), 1))
    return _STARTER.format(arguments=arguments, placeholder=placeholder) + _main(board, form, form)


def for_format(solution: str, board: type[Grid], own: Format, wanted: Format) -> str:
    return solution.rpartition("\n\n\n")[0] + "\n\n\n" + _main(board, wanted, own)


def _main(board: type[Grid], form: Format, like: Format) -> str:
    """Reads `form`, and hands `solve` its grid as it would be read from `like`."""
    names = [_NAMES.get(name, name.lower()) for name in form.fields]
    header = f"{', '.join(names)} = {'map(int, input().split())' if names[1:] else 'int(input())'}\n"
    values = (
        each.name.lower() if each.name in form.given else str(each.default) for each in board.parameters
    )
    call = f"solve({', '.join(['height', 'width', *values, 'grid'])})"
    case = f"grid = [{_row(board, form, like)} for _ in range(height)]\n"
    case += f'{form.trailer} = input().strip().strip("0")\n' * bool(form.trailer)
    if form.output == "{answer}\n":
        case += f"print({call})\n"
    else:
        case += f"answer = {call}\n" + "".join(f"print({_text(line)})\n" for line in form.output.splitlines())
    if form.framing is Framing.COUNTED:
        return "for case in range(1, int(input()) + 1):\n" + indent(header + case, "    ")
    if form.framing is Framing.ZERO_ENDED:
        return "while True:\n" + indent(f"{header}if width == 0 and height == 0:\n    break\n{case}", "    ")
    return header + case


def _row(board: type[Grid], form: Format, like: Format) -> str:
    given, wanted = form.tokens_of(board), like.tokens_of(board)
    if (given, form.spaced) == (wanted, like.spaced):
        return "list(map(int, input().split()))" if form.spaced else "input().strip()"
    table = ", ".join(
        f'"{given[each]}": ' + (token if like.spaced else f'"{token}"') for each, token in wanted.items()
    )
    cells = f"{{{table}}}[cell] for cell in input().{'split' if form.spaced else 'strip'}()"
    return f"[{cells}]" if like.spaced else f'"".join({cells})'


def _text(line: str) -> str:
    alone = re.fullmatch(r"\{([^{}]*)\}", line)
    return alone[1] if alone else f'f"{line}"'
