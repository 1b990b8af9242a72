"""Serving the search for a mend: builds and runs of a source file, in a temporary folder."""

import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pysolvers.check.engine.report import Report
from pysolvers.check.mend.advice import Mend, Suspect
from pysolvers.check.mend.bench import Build
from pysolvers.check.mend.search import Symptom
from pysolvers.check.process import files, resident
from pysolvers.check.process.launch import Launch, large_stack
from pysolvers.check.process.runner import run_program
from pysolvers.check.runs import Ending, Outcome, Run, drive
from pysolvers.check.sources import Prepared
from pysolvers.contract.puzzle import AnyPuzzle
from pysolvers.core.board import Board
from pysolvers.core.clock import Show
from pysolvers.core.errors import Note


class Terms(NamedTuple):
    """Of the check that was failed, and so of those that verify an edit."""

    seed: int
    time_limit: float
    given: Sequence[Board]


class Advice(NamedTuple):
    slow_lines: Sequence[Note] = ()
    mend: Mend | None = None


def advice_on(name: str, puzzle: AnyPuzzle, report: Report, terms: Terms, locale: str, show: Show) -> Advice:
    """For a file that has failed its check. It is only read."""
    source, language = files.read_source(name, locale), files.language_of(name) or ""
    suspect = Suspect(puzzle, report.dialect, source, language, *terms)
    symptoms = [
        Symptom(each.boards, each.verdict, each.cause and each.cause.line) for each in report.failures
    ]
    with TemporaryDirectory(prefix="pysolvers-", ignore_cleanup_errors=True) as folder, large_stack():
        workshop = Workshop(name, Path(folder).resolve(), suspect.prepared)

        def answer(request: Build | Run) -> Outcome:
            show(request.stage.note.worded(locale), request.done)
            return workshop.answer(request)

        with closing(workshop):
            return Advice(drive(suspect.slow_lines(symptoms), answer), drive(suspect.mend(symptoms), answer))


class Workshop:
    """`name` tells the language."""

    def __init__(self, name: str, folder: Path, prepared: Prepared) -> None:
        self.name, self.folder, self.language = name, folder, files.language_of(name)
        self.launch: Launch = files.launch_of(prepared, folder)
        self.resident: resident.Resident | None = None

    def answer(self, request: Build | Run) -> Outcome:
        return self._build(request) if isinstance(request, Build) else self._run(request)

    def _build(self, request: Build) -> Outcome:
        self.close()
        started = time.monotonic()
        # A fork is a process of its own. A class loader is not, so Java's whole check does without.
        stays = resident.AVAILABLE and (
            self.language == "python" or (self.language == "java" and request.has_variants)
        )
        server = resident.JAVA if stays and self.language == "java" else ""
        errors = files.compile_source(request.source + server, self.name, self.launch, self.folder)
        if stays and errors is None:
            self.resident = resident.Resident(self.launch)
        ending = Ending.FINISHED if errors is None else Ending.CRASHED
        return Outcome("", errors or "", ending, time.monotonic() - started)

    def _run(self, request: Run) -> Outcome:
        for name, content in request.files.items():
            (self.folder / name).write_text(content)
        if self.resident:
            return self.resident.run(request.text, request.time_limit)
        return run_program(self.launch, request.text, request.time_limit)

    def close(self) -> None:
        if self.resident:
            self.resident.close()
        self.resident = None
