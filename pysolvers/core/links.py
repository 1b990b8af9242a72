"""Boards as links, as docs/formats.md defines them. web/src/model/link.js is the twin."""

import base64
import json
import re
import struct
import zlib
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from pysolvers.core.board import Board
from pysolvers.core.errors import InputError, Note

ONE_BOARD, SEVERAL = 1, 2  # the versions
MOST_BOARDS = 100
MAX_INFLATED_MB = 32
MAX_LENGTH = 1_000_000  # that every browser opens

_SIZE = struct.Struct("<HH")
_MOST_HEADER_BYTES = 2**18
_VERSION = re.compile(r"#v([0-9]{1,6})/")
_BOARD = re.compile(r"([a-z]+)/([A-Za-z0-9_-]+)")
# From "#" to where a link must have ended, whatever is wrapped round it.
LINK = re.compile(r"#v[0-9]+/[A-Za-z0-9_/=&;%-]*")
AT_START = re.compile(r"\s*(?:[a-z]+://[^\s#]*)?#v[0-9]+/")


class Linkable(Protocol):
    """What a link needs to know of a puzzle."""

    @property
    def board(self) -> type[Board]: ...
    @property
    def max_side(self) -> int: ...


class Named(NamedTuple):
    board: Board
    name: str = ""


def pack(board: Board) -> bytes:
    """The board's width, height and body."""
    return _SIZE.pack(board.width, board.height) + board.body()


def assemble(puzzles: Mapping[str, Linkable], name: str, width: int, height: int, body: bytes) -> Board:
    """The board or draft with these parts, which come from outside."""
    if name not in puzzles:
        raise InputError(Note("error.link_puzzle", name=name[:40]))
    puzzle = puzzles[name]
    if max(width, height) > puzzle.max_side:
        raise InputError(Note("error.too_large", size=max(width, height), limit=puzzle.max_side))
    if not width or not height:
        raise InputError(Note("error.link_damaged"))
    try:
        board: Board = puzzle.board.from_body(width, height, body)
    except InputError:
        raise
    except ValueError as fault:
        raise InputError(Note("error.link_damaged")) from fault
    return board


def write(board: Board, base: str = "", dialect: str | None = None) -> str:
    # The closing slash keeps chat programs from dropping a last "-" or "_" as punctuation.
    letters = base64.urlsafe_b64encode(zlib.compress(pack(board))).rstrip(b"=").decode()
    return f"{base.partition('#')[0]}#v{ONE_BOARD}/{board.puzzle}/{letters}/" + (
        f"dialect={dialect}" if dialect else ""
    )


def read(link: str, puzzles: Mapping[str, Linkable]) -> list[Named]:
    """The boards or drafts in a link. All else that it says is the page's business."""
    found = _VERSION.search(link)
    version = int(found[1]) if found else 0
    if version > SEVERAL:
        raise InputError(Note("error.link_newer", version=version))
    parts = found and version and _BOARD.match(link, found.end())
    if not parts:
        raise InputError(Note("error.link_damaged"))
    packed = _inflate(parts[2])
    if version == SEVERAL:
        return [Named(assemble(puzzles, parts[1], *board), name) for board, name in _several(packed)]
    width, height = _SIZE.unpack_from(packed)
    return [Named(assemble(puzzles, parts[1], width, height, packed[_SIZE.size :]))]


def _several(packed: bytes) -> list[tuple[tuple[int, int, bytes], str]]:
    """Each board's width, height and body, with its name."""
    header, _, bodies = packed.partition(b"\n")
    try:
        [*entries] = json.loads(header[:_MOST_HEADER_BYTES].decode())["boards"]
    except (ValueError, LookupError, TypeError, RecursionError) as fault:
        raise InputError(Note("error.link_damaged")) from fault
    if len(entries) > MOST_BOARDS:
        raise InputError(Note("error.set_too_large", found=len(entries), limit=MOST_BOARDS))
    boards, end = [], 0
    for entry in entries:
        match entry:
            case [int(width), int(height), int(size), str(name), *_] if min(width, height, size) >= 0:
                boards.append(((width, height, bodies[end : (end := end + size)]), name))
            case _:
                raise InputError(Note("error.link_damaged"))
    if end != len(bodies):
        raise InputError(Note("error.link_damaged"))
    return boards


def _inflate(letters: str) -> bytes:
    limit = MAX_INFLATED_MB * 2**20
    stream = zlib.decompressobj()
    try:
        packed = stream.decompress(base64.urlsafe_b64decode(letters + "=" * (-len(letters) % 4)), limit + 1)
    except (ValueError, zlib.error) as fault:
        raise InputError(Note("error.link_damaged")) from fault
    if len(packed) > limit:
        raise InputError(Note("error.link_too_large", limit=MAX_INFLATED_MB))
    if not stream.eof or stream.unused_data or len(packed) < _SIZE.size:
        raise InputError(Note("error.link_damaged"))
    return packed
