"""A report as the command line prints it."""

from collections.abc import Iterator
from tempfile import NamedTemporaryFile

from pysolvers.check.engine.report import Failure, Link, Report, Timing
from pysolvers.core.errors import Note, printable

_SHOWN_LINES, _SHOWN_INPUT, _SHOWN_LINK = 60, 3000, 8000


def paragraphs(report: Report, link: Link) -> Iterator[str]:
    yield f"{report.summary}\n{Note('check.dialect', dialect=report.dialect)}"
    yield from map(str, report.notes)
    if failure := report.failure:
        yield from map(str, failure.notes)
        if failure.growth:
            yield _block(Note("check.label_growth"), "\n".join(map(_timing, failure.growth)))
        yield from _failure(failure, link)
    if report.mistake:
        yield str(report.mistake.note)


def _failure(failure: Failure, link: Link) -> Iterator[str]:
    if len(failure.input) <= _SHOWN_INPUT and failure.input.count("\n") <= _SHOWN_LINES:
        yield _block(Note("check.label_input"), failure.input)
    else:
        yield str(_save(failure.input))
    yield _block(Note("check.label_expected"), failure.expected)
    if failure.got.strip():
        yield _block(Note("check.label_got"), failure.got)
    if failure.errors.strip():
        yield _block(Note("check.label_errors"), failure.errors)
    if len(address := link(failure.boards[failure.case])) <= _SHOWN_LINK:
        yield _block(Note("check.label_link"), address)


def _save(text: str) -> Note:
    with NamedTemporaryFile(prefix="pysolvers-", suffix=".in", delete=False) as file:
        file.write(text.encode())
    return Note("check.input_saved", path=file.name)


def _timing(timing: Timing) -> str:
    size, seconds = str(timing.size), f"{timing.seconds:.2f}"
    if timing.cases > 1:
        size = str(Note("check.size_of_each", cases=timing.cases, size=size))
    if timing.finished:
        return str(Note("check.timing", size=size, seconds=seconds))
    return str(Note("check.timing_stopped", size=size, seconds=seconds))


def _block(label: Note, text: str) -> str:
    """Not indented, so that an input can be copied as it is."""
    lines = text.replace("\r\n", "\n").rstrip("\n").split("\n")
    if len(lines) > _SHOWN_LINES:
        lines[_SHOWN_LINES // 4 : -_SHOWN_LINES // 4] = ["…"]
    return "\n".join([str(label), *map(printable, lines)])
