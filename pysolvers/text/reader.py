"""Find a text's puzzle and dialect, and read it."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from pysolvers import links, registry
from pysolvers.errors import InputError, Note, Place, quote
from pysolvers.puzzle import AnyPuzzle, Board
from pysolvers.text.cases import read_boards
from pysolvers.text.decode import decode
from pysolvers.text.dialect import Dialect, Fit, Framing
from pysolvers.text.grids import could_be_row
from pysolvers.text.layout import Layout, survey
from pysolvers.text.source import WORD, Source, is_number

_LETTERS = "".join(dialect.letters for puzzle in registry.PUZZLES.values() for dialect in puzzle.dialects)
# Looking for another puzzle that reads a refused text means reading it again, so only short ones get that.
_SECOND_OPINION_BELOW = 200_000


class Cases(NamedTuple):
    puzzle: AnyPuzzle
    dialect: Dialect[Any]
    boards: list[Board]
    notes: list[Note]  # what the reader had to assume


class _Reading(NamedTuple):
    """One way to read a text, not yet tried."""

    fit: Fit
    puzzle: AnyPuzzle
    dialect: Dialect[Any]
    source: Source
    layout: Layout

    def read(self) -> Cases:
        source = self.source.copy()
        boards = read_boards(source, self.layout, self.dialect)
        return Cases(self.puzzle, self.dialect, boards, list(source.notes.values()))

    def succeeds(self) -> bool:
        try:
            self.read()
        except InputError:
            return False
        return True


def read_cases(saved: str | bytes, puzzle: str | None = None) -> Cases:
    """Read a judge's input or a list of links. Raises InputError, and nothing else."""
    text = decode(saved)
    if links.LINK.match(text):
        return _read_links(text, puzzle)
    puzzles = list(registry.PUZZLES.values())
    readings = _best_readings(text, puzzles if puzzle is None else [registry.find(puzzle)])
    rivals = list(dict.fromkeys(reading.puzzle.name for reading in readings))
    if len(rivals) > 1:
        raise _undecided(readings[0], rivals)
    try:
        return readings[0].read()
    except InputError as error:
        error.read_as = rivals[0]
        if len(text) < _SECOND_OPINION_BELOW:
            others = [other for other in puzzles if other.name not in rivals]
            error.readable_as = [each.name for each in others if _best_readings(text, [each])[0].succeeds()]
        raise


def _undecided(reading: _Reading, rivals: list[str]) -> InputError:
    line = reading.source.peek()
    assert line is not None, "an empty text has no readings"
    cause = Note("error.ambiguous")
    if reading.fit is Fit.NONE:
        cause = Note("error.unrecognised", text=quote(line.text.strip()))
    error = reading.source.error(cause, line.offset(0))
    error.readable_as = rivals
    return error


def _best_readings(text: str, puzzles: Sequence[AnyPuzzle]) -> list[_Reading]:
    """The dialects that fit best. Only the layout decides, so a bad value never changes the puzzle."""
    source = _open(text)
    layout = survey(source)
    run_together = _is_run_together(layout)
    readings = []
    for puzzle in puzzles:
        for dialect in puzzle.dialects:
            own, seen = source, layout
            if run_together and (lines := _break_lines(source, dialect)):
                own = source.copy(lines)
                seen = survey(own)
            fit = dialect.fit(seen)
            if run_together and own is source:
                fit = min(fit, Fit.FAINT)
            readings.append(_Reading(fit, puzzle, dialect, own, seen))
    if run_together:  # with no line breaks there is no layout, and words can come out even by chance
        readings = [each for each in readings if each.source is not source and each.succeeds()] or readings
    best = max(reading.fit for reading in readings)
    return [reading for reading in readings if reading.fit is best]


def _open(text: str) -> Source:
    """A cursor on the first line that is not a title."""
    source = Source(text, _LETTERS)
    title = source.skip_prose()
    first = source.peek()
    if first is None:
        raise InputError(Note("error.only_prose") if title else Note("error.empty"))
    if title and not first.numbers(2) and could_be_row(title, _LETTERS, len("".join(first.words))):
        source.position = title.start
    return source


def _is_run_together(layout: Layout) -> bool:
    """Whether the text is a whole input that has lost its line breaks."""
    if layout.header or len(layout.lines) != 1:
        return False
    words = layout.lines[0].words
    return len(words) > 2 and is_number(words[0]) and is_number(words[1])


def _break_lines(source: Source, dialect: Dialect[Any]) -> str | None:
    """The text with line breaks where this dialect has them, or None if its words do not come out even.

    Breaks replace separators, so offsets stay the same.
    """
    line = source.peek()
    assert line is not None, "the layout saw it"
    letters = list(line.text)
    words = WORD.finditer(line.text)

    def take_line(count: int) -> list[str]:
        taken = list(islice(words, count))
        if taken and taken[-1].end() < len(letters):
            letters[taken[-1].end()] = "\n"
        return [word[0] for word in taken]

    if dialect.framing is Framing.COUNTED:
        take_line(1)
    while header := take_line(2):
        if len(header) < 2 or not all(map(is_number, header)):
            return None
        lines, per_line = dialect.extent(int(header[0]), int(header[1]))
        if not 0 < per_line <= len(letters) or any(len(take_line(per_line)) < per_line for _ in range(lines)):
            return None
    return source.text[: line.start] + "".join(letters) + source.text[line.start + len(letters) :]


def _read_links(text: str, name: str | None) -> Cases:
    boards: list[Board] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            board = links.read(line)
            name = name or board.puzzle
            if board.puzzle != name:
                raise InputError(Note("error.other_puzzle", found=board.puzzle, wanted=quote(name)))
            board.validate()
        except InputError as error:
            raise InputError(error.cause, Place(len(boards) + 1, number)) from None
        boards.append(board)
    puzzle = registry.find(boards[0].puzzle)
    return Cases(puzzle, puzzle.dialects[0], boards, [])
