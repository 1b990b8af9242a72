"""Find the puzzle and the dialect of a judge's text, and read it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from pysolvers.core.errors import InputError, Note, quote
from pysolvers.core.names import choose
from pysolvers.text.cases import Cases, read_boards
from pysolvers.text.dialect import Dialect, Fit, Framing, Puzzles, Readable
from pysolvers.text.grids import could_be_row
from pysolvers.text.layout import Layout, survey
from pysolvers.text.source import WORD, Line, Source, is_number

# Looking for another puzzle that reads a text means reading it again, so only short ones get that.
_SECOND_OPINION_BELOW = 200_000


class _Reading(NamedTuple):
    """One way to read a text, not yet tried."""

    fit: Fit
    puzzle: Readable
    dialect: Dialect[Any]
    source: Source
    layout: Layout

    @property
    def is_a_guess(self) -> bool:
        """Whether the text lacks some of what tells this puzzle from the others."""
        rebroken = self.source.text is not self.source.original
        return self.fit is not Fit.EXACT or self.layout.header is None or rebroken

    def read(self) -> Cases:
        source = self.source.copy()
        boards = read_boards(source, self.layout, self.dialect)
        return Cases(self.puzzle.name, self.dialect, boards, list(source.notes.values()))

    def succeeds(self) -> bool:
        try:
            self.read()
        except InputError:
            return False
        return True


def read_input(text: str, puzzles: Puzzles, puzzle: str | None, first_line: int = 1) -> Cases:
    """Read one decoded input, as the named puzzle or the one that fits best."""
    candidates = list(puzzles.values()) if puzzle is None else [choose(puzzles, puzzle)]
    letters = "".join(dialect.letters for each in puzzles.values() for dialect in each.dialects)
    start = _open(Source(text, letters, first_line))
    readings = _best_readings(start, candidates)
    best, rivals = readings[0], list(dict.fromkeys(reading.puzzle.name for reading in readings))
    top = _column_numbers(best.source)
    its_fault = top and best.source.error(Note("error.column_numbers"), top.offset(0))
    if len(rivals) > 1:
        error = its_fault or _undecided(best)
        error.readable_as = rivals
        raise error
    try:
        cases = best.read()
    except InputError as refusal:
        error = its_fault or refusal
        error.read_as, error.readable_as = best.puzzle.name, _others_that_read(start, puzzles, best.puzzle)
        raise error from None
    if top:
        cases.notes.append(Note("note.column_numbers", line=best.source.number_of(top)))
    if puzzle is None and best.is_a_guess:
        cases.notes.append(Note("note.guessed", puzzle=best.puzzle.name))
        return replace(cases, readable_as=_others_that_read(start, puzzles, best.puzzle))
    return cases


def _others_that_read(start: Source, puzzles: Puzzles, puzzle: Readable) -> list[str]:
    if len(start.text) >= _SECOND_OPINION_BELOW:
        return []
    others = [other for other in puzzles.values() if other is not puzzle]
    return [other.name for other in others if _best_readings(start, [other])[0].succeeds()]


def _column_numbers(source: Source) -> Line | None:
    """The first line, if it counts up from 0 as the top of a saved data frame does."""
    line = source.peek()
    counts_up = line and len(line.words) > 2 and all(word == str(at) for at, word in enumerate(line.words))
    return line if counts_up else None


def _undecided(reading: _Reading) -> InputError:
    line = reading.source.peek()
    assert line is not None, "an empty text has no readings"
    cause = Note("error.ambiguous")
    if reading.fit is Fit.NONE:
        cause = Note("error.unrecognised", text=quote(line.text.strip()))
    return reading.source.error(cause, line.offset(0))


def _best_readings(start: Source, puzzles: Sequence[Readable]) -> list[_Reading]:
    """The dialects that fit best. Only the layout decides, so a bad value never changes the puzzle."""
    source = start.copy()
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


def _open(source: Source) -> Source:
    """Move the cursor to the first line that is not a title."""
    title = source.skip_prose()
    first = source.peek()
    if first is None:
        raise InputError(Note("error.only_prose") if title else Note("error.empty"))
    if title and not first.numbers(2) and could_be_row(title, source.letters, len("".join(first.words))):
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
