"""The page's jobs that check a visitor's program. They yield each run, and the page sends back its outcome.

The checker is imported only here, on first use, to keep it off the path to the first answer.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from pysolvers import catalogue
from pysolvers.bridge.replies import RunOutcome, RunWanted
from pysolvers.bridge.solve_jobs import first_result, redeem
from pysolvers.core.board import Board
from pysolvers.core.errors import Note
from pysolvers.core.result import in_words

if TYPE_CHECKING:
    from pysolvers.check.engine.report import Report
    from pysolvers.check.runs import Outcome

_SHOWN_CHARACTERS = 4000

Json = dict[str, Any]  # a report, as docs/checking.md lists it


def _outcome(sent: RunOutcome) -> Outcome:
    from pysolvers.check.runs import Ending, Outcome

    return Outcome(sent["output"], sent["errors"], Ending(sent["ending"]), sent["seconds"])


def _reported(report: Report) -> Json:
    return report.as_json() | {"boards": list(report.failure.boards) if report.failure else []}


def check(puzzle: str, time_limit: float) -> Generator[RunWanted, RunOutcome, Json]:
    from pysolvers.check.engine import hunt

    runs = hunt.check(catalogue.find(puzzle), time_limit=time_limit)
    try:
        run = next(runs)
        while True:
            sent = yield {
                "text": run.text,
                "timeLimit": run.time_limit,
                "stage": run.stage.note,
                "done": run.done,
            }
            run = runs.send(_outcome(sent))
    except StopIteration as end:
        return _reported(end.value)


def try_on(
    board: Board, dialect: str, time_limit: float, ticket: int | None
) -> Generator[RunWanted | None, Any, Json]:
    """One run on the board that is on the page, with the ticket of its result if it has one yet."""
    from pysolvers.check.engine.attempt import Attempt, Fault
    from pysolvers.check.engine.report import summary_of, verdict_of

    result = (yield from first_result(board)) if ticket is None else redeem(ticket).result
    judge = catalogue.find(board.puzzle).dialect(dialect)
    sent = yield {"text": judge.write([board]), "timeLimit": time_limit, "stage": Note("code.running")}
    attempt = Attempt(judge, [board], [result.answer], _outcome(sent))
    verdict, seconds = verdict_of(attempt).value, f"{attempt.outcome.seconds:.2f}"
    if not result.proven and attempt.fault in (None, Fault.ANSWER):
        verdict, summary = "unknown", Note("code.run_unproven", best=in_words(result.answer))
    elif attempt.fault is Fault.TIME:
        summary = Note("code.run_slow", seconds=f"{time_limit:g}")
    else:
        summary = summary_of(attempt) if attempt.fault else Note("code.run_right", seconds=seconds)
    shown = {"got": sent["output"][:_SHOWN_CHARACTERS], "errors": sent["errors"][-_SHOWN_CHARACTERS:]}
    expected = attempt.expected if result.proven else ""
    return {"verdict": verdict, "summary": summary, "expected": expected, "notes": [], "boards": []} | shown


def batch(puzzle: str, dialect: str) -> str:
    from pysolvers.check.batch import Batch

    return Batch(catalogue.find(puzzle), dialect).text


def judge_batch(puzzle: str, dialect: str, output: str) -> Json:
    from pysolvers.check.batch import Batch

    return _reported(Batch(catalogue.find(puzzle), dialect).judge(output))


def pack(puzzle: str, dialect: str) -> bytes:
    from pysolvers.check import pack

    return pack.pack(catalogue.find(puzzle), dialect)


def solution(puzzle: str, dialect: str) -> str | None:
    found = catalogue.find(puzzle)
    return found.solution(found.dialect(dialect))
