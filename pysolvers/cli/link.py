"""Print, for each case, a link that opens it in the page.

examples:
  pysolvers link room.txt --base https://example.github.io/pysolvers/
  pysolvers generate lights | pysolvers link
"""

import argparse

from pysolvers.cli.arguments import add_input, read_input
from pysolvers.cli.terminal import Exit, say, warn
from pysolvers.core import links
from pysolvers.core.errors import Note


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument(
        "--base",
        default="",
        metavar="URL",
        help="the site's address (default: print only the part from # on)",
    )


def run(options: argparse.Namespace) -> int:
    for case, board in enumerate(read_input(options).boards, 1):
        say(link := links.write(board, options.base))
        if len(link) > links.MAX_LENGTH:
            warn(str(Note("note.link_too_long", case=case, length=len(link), limit=links.MAX_LENGTH)))
    return Exit.DONE
