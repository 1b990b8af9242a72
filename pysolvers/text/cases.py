"""Read all the cases of a text, once its dialect is known."""

from dataclasses import dataclass, field
from typing import Any

from pysolvers.core.board import B, Board
from pysolvers.core.errors import Note, quote
from pysolvers.text.dialect import Dialect, Framing
from pysolvers.text.layout import Layout
from pysolvers.text.samples import Sample
from pysolvers.text.source import Source


@dataclass(frozen=True)
class Cases:
    puzzle: str
    dialect: Dialect[Any]
    boards: list[Board]
    notes: list[Note]  # what the reader had to assume
    readable_as: list[str] = field(default_factory=list)  # other puzzles that it may be
    samples: list[Sample] = field(default_factory=list)  # outputs that came with the input
    links: list[str] = field(default_factory=list)  # that the boards came from
    names: list[str] = field(default_factory=list)  # that those gave them; one may be empty


def read_boards(source: Source, layout: Layout, dialect: Dialect[B]) -> list[B]:
    if layout.header is None:
        source.case = 1
        boards = [dialect.read_case(source, layout, None)]
        _take_terminator(source, dialect)
    elif layout.counted:
        boards = _read_counted(source, layout, dialect)
    else:
        boards = _read_until_the_end(source, layout, dialect)

    source.case = None
    source.skip_prose()
    if line := source.take():
        cause = Note("error.text_after_end", text=quote(line.text.strip()), cases=len(boards))
        raise source.error(cause, line.offset(0))
    return boards


def _read_counted(source: Source, layout: Layout, dialect: Dialect[B]) -> list[B]:
    line = source.take()
    assert line is not None, "the layout saw it"
    promised = int(line.words[0])
    if promised < 1:
        raise source.error(Note("error.too_small", size=promised, limit=1), line.offset(0))
    boards: list[B] = []
    while len(boards) < promised:
        source.skip_prose()
        if source.peek() is None:
            source.case = len(boards) + 1
            raise source.error(Note("error.too_few_cases", promised=promised, found=len(boards)))
        boards.append(_read_case(source, layout, dialect, len(boards) + 1))
    _take_terminator(source, dialect)
    return boards


def _read_until_the_end(source: Source, layout: Layout, dialect: Dialect[B]) -> list[B]:
    boards: list[B] = []
    while source.peek() and not _take_terminator(source, dialect):
        boards.append(_read_case(source, layout, dialect, len(boards) + 1))
        source.skip_prose()
    if not boards:
        raise source.error(Note("error.empty"))
    return boards


def _read_case(source: Source, layout: Layout, dialect: Dialect[B], case: int) -> B:
    header = source.take()
    assert header is not None, "the caller saw it"
    if not header.numbers(dialect.header_length):
        # The case above is the likelier culprit: it has more lines than its header says.
        text = quote(header.text.strip())
        cause = Note("error.header_expected", text=text)
        if dialect.header_length != 2:
            cause = Note("error.next_case_expected", text=text)
        raise source.error(cause, header.offset(0))
    source.case = case
    return dialect.read_case(source, layout, header)


def _take_terminator(source: Source, dialect: Dialect[B]) -> bool:
    line = source.peek()
    if dialect.framing is Framing.ZERO_ENDED and line and line.numbers(2) == [0, 0]:
        source.take()
        return True
    return False
