"""Boards as links, as docs/formats.md defines them. web/src/model/link.js is the twin."""

import base64
import re
import struct
import zlib
from collections.abc import Mapping
from typing import Protocol

from pysolvers.core.board import Board
from pysolvers.core.errors import InputError, Note

VERSION = 1
MAX_INFLATED_MB = 32
MAX_LENGTH = 1_000_000  # that every browser opens

_SIZE = struct.Struct("<HH")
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
    return f"{base.partition('#')[0]}#v{VERSION}/{board.puzzle}/{letters}/" + (
        f"dialect={dialect}" if dialect else ""
    )


def read(link: str, puzzles: Mapping[str, Linkable]) -> Board:
    """The board or draft in a link. What the link says about the view is the page's business."""
    version = _VERSION.search(link)
    if version and int(version[1]) > VERSION:
        raise InputError(Note("error.link_newer", version=int(version[1])))
    parts = version and int(version[1]) == VERSION and _BOARD.match(link, version.end())
    if not parts:
        raise InputError(Note("error.link_damaged"))
    packed = _inflate(parts[2])
    width, height = _SIZE.unpack_from(packed)
    return assemble(puzzles, parts[1], width, height, packed[_SIZE.size :])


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
