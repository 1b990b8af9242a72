"""Read whatever people save or paste: a judge's input, samples with their outputs, or links."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from pysolvers.core import links
from pysolvers.core.board import Board
from pysolvers.core.errors import InputError, Note, Place, quote
from pysolvers.text.cases import Cases
from pysolvers.text.decode import decode
from pysolvers.text.detection import Wanted, read_input
from pysolvers.text.dialect import Puzzles
from pysolvers.text.samples import Sample, Section, sections

_NOTHING_TO_READ = ("error.empty", "error.only_prose")
_MORE_AFTER_A_CASE = ("error.text_after_end", "error.header_expected", "error.next_case_expected")
_HEADER = re.compile(r"^[ \t]*[0-9]+[ \t,;]+[0-9]+[ \t]*$", re.MULTILINE)


def read_cases(saved: str | bytes, puzzles: Puzzles, wanted: Wanted) -> Cases:
    """Raises InputError, and nothing else. Links count only in a text that is no input without them."""
    text = decode(saved)
    if links.AT_START.match(text):
        return _read_links(text, puzzles, wanted)
    link = links.LINK.search(text)
    try:
        cases = _read_text(text, puzzles, wanted)
    except InputError as error:
        is_a_typo = error.cause.code not in _MORE_AFTER_A_CASE and _HEADER.search(text)
        if not link or is_a_typo:
            raise
        return _read_links(text, puzzles, wanted)
    with suppress(InputError):
        # As in the page's Markdown, where the link may be a challenge.
        linked = links.read(link[0], puzzles) if link else []
        if link and linked and [each.board for each in linked] == cases.boards[: len(linked)]:
            return replace(cases, links=[link[0]], names=[each.name for each in linked])
    return cases


def _read_text(text: str, puzzles: Puzzles, wanted: Wanted) -> Cases:
    """Headings part a text into samples, unless it is a whole input with them as titles."""
    parts = sections(text)
    try:
        whole = read_input(text, puzzles, wanted)
    except InputError:
        if samples := _read_samples(parts, puzzles, wanted):
            return samples
        raise
    with suppress(InputError):
        if (samples := _read_samples(parts, puzzles, wanted)) and samples.boards == whole.boards:
            return samples
    return whole


def _read_samples(parts: list[Section], puzzles: Puzzles, wanted: Wanted) -> Cases | None:
    """Each input, with the output below it. None if no input is found that way."""
    inputs: list[Cases] = []
    boards: list[Board] = []
    samples, notes = [], []
    for part, below in pairwise([*parts, None]):
        if part is None or part.is_output:
            continue
        if part is parts[0] and below and not below.is_output:  # a title, or the problem's statement
            if part.text.strip(" \t\n`"):
                notes.append(Note("note.above_sample", line=str(below.line)))
            continue
        try:
            inputs.append(read_input(part.text, puzzles, wanted, part.line))
        except InputError as error:
            if error.cause.code in _NOTHING_TO_READ:
                continue
            error.case = error.case and error.case + len(boards)
            raise
        first, wanted = len(boards), Wanted(wanted.named or puzzles[inputs[0].puzzle])
        boards += inputs[-1].boards
        notes += inputs[-1].notes
        if below and below.is_output and below.text.strip():
            samples.append(Sample(first, len(boards), below.line, below.text))
    return replace(inputs[0], boards=boards, notes=notes, samples=samples) if inputs else None


def _read_links(text: str, puzzles: Puzzles, wanted: Wanted) -> Cases:
    name = wanted.named.name if wanted.named else None
    boards: list[Board] = []
    names: list[str] = []
    found: list[tuple[int, str]] = []
    skipped = 0  # the first line that has no link, and is more than a fence
    for number, line in enumerate(text.split("\n"), 1):
        on_line = dict.fromkeys(links.LINK.findall(line))  # Markdown may show an address and also point to it
        found += [(number, link) for link in on_line]
        if not on_line and line.strip() and not line.lstrip().startswith("```"):
            skipped = skipped or number
    for number, link in found:
        try:
            for board, its_name in links.read(link, puzzles):
                name = name or board.puzzle
                if board.puzzle != name:
                    raise InputError(Note("error.other_puzzle", found=board.puzzle, wanted=quote(name)))
                board.validate()
                boards.append(board)
                names.append(its_name)
        except InputError as error:
            raise InputError(error.cause, Place(len(boards) + 1, number)) from None
    if not boards:
        raise InputError(Note("error.link_empty"))
    puzzle, first = wanted.named or puzzles[boards[0].puzzle], found[0][1]
    able = [each for each in puzzle.dialects if all(map(each.holds, boards))] or puzzle.dialects
    dialect = next((each for each in able if f"dialect={each.name}" in first), able[0])
    notes = [Note("note.only_links", line=str(skipped))] if skipped else []
    return Cases(puzzle.name, dialect, boards, notes, links=[link for _, link in found], names=names)
