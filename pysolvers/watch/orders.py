"""The runs that watching asks for."""

import json
from collections.abc import Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from pysolvers.check.runs import Outcome
from pysolvers.check.sources import Prepared
from pysolvers.core.board import Board
from pysolvers.core.errors import Note
from pysolvers.text.dialect import Dialect
from pysolvers.watch.layout import Layout
from pysolvers.watch.log import ORDER_FILE, REPORT_FILE

T = TypeVar("T")


class Wanted(NamedTuple):
    source: str | None  # None for a program that calls `recorder.main`
    text: str
    files: dict[str, str]
    outputs: Sequence[str]  # the first of these files that is written stands in for the output
    time_limit: float
    stage: Note


# Work that yields each run and is sent its outcome, or yields None to offer a pause.
Runs = Generator[Wanted | None, Any, T]


class Program(NamedTuple):
    """A visitor's program, in the format that it reads."""

    prepared: Prepared
    dialect: Dialect[Any]

    def _wanted(self, boards: Sequence[Board], seconds: float, stage: Note) -> Wanted:
        text, (source, inputs, outputs, _) = self.dialect.write(boards), self.prepared
        return Wanted(source, text, dict.fromkeys(inputs, text), outputs, seconds, stage)

    def run(self, boards: Sequence[Board], seconds: float, stage: Note) -> Runs[Outcome]:
        outcome: Outcome = yield self._wanted(boards, seconds, stage)
        return outcome

    def trace(
        self,
        boards: Sequence[Board],
        layouts: Mapping[str, Layout] | None,
        *,
        steps: int,
        skip: int = 0,
        seconds: float,
        stage: Note,
    ) -> Runs[str]:
        """The recorder's report: a log on the last board or, with no layouts, a survey."""
        plain = self._wanted(boards, seconds, stage)
        order = {"source": plain.source, "layouts": layouts, "steps": steps, "skip": skip}
        files = {ORDER_FILE: json.dumps(order | {"width": boards[-1].width, "height": boards[-1].height})}
        outcome: Outcome = yield plain._replace(source=None, files=plain.files | files, outputs=[REPORT_FILE])
        return outcome.output
