"""What a check found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from pysolvers.check.engine.answers import Said
from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.contract.checking import Mistake
from pysolvers.core import links
from pysolvers.core.board import Board
from pysolvers.core.errors import Note, quote
from pysolvers.core.result import Answer, in_words

Link = Callable[[Board], str]

_KEPT_CHARACTERS = 4000


class Verdict(StrEnum):
    PASSED = auto()
    WRONG = auto()
    SLOW = auto()
    CRASHED = auto()


_VERDICTS = {Fault.TIME: Verdict.SLOW, Fault.CRASH: Verdict.CRASHED, Fault.MEMORY: Verdict.CRASHED}


class Timing(NamedTuple):
    """One point of a slow program's growth."""

    size: Note  # of the first case
    cases: int
    seconds: float
    finished: bool

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"size": self.size.as_json(), "seconds": round(self.seconds, 3)}


@dataclass(frozen=True)
class Failure:
    boards: Sequence[Board]  # the cases of the input
    case: int  # the index of the one to draw
    input: str
    expected: str
    got: str
    errors: str
    right: Answer  # for that case
    yours: Said

    @classmethod
    def of(cls, attempt: Attempt[Any]) -> "Failure":
        case = min(attempt.wrong_cases, default=len(attempt.boards) - 1)
        got, errors = _clipped(attempt.outcome.output), _clipped(attempt.outcome.errors)
        yours = attempt.said[case] if attempt.said else None
        right = attempt.right[case]
        return cls(attempt.boards, case, attempt.text, attempt.expected, got, errors, right, yours)

    def as_json(self, link: Link) -> dict[str, Any]:
        addresses = [link(board) for board in self.boards]
        return {
            "input": self.input,
            "expected": self.expected,
            "got": self.got,
            "errors": self.errors,
            "link": addresses[self.case],
            "links": addresses,
            "case": self.case,
            "right": self.right,
            "yours": None
            if self.yours is None
            else in_words(self.yours),  # it may not fit a JavaScript number
        }


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    summary: Note
    dialect: str
    cases: int  # tried up to the first failure, its run included
    failure: Failure | None = None
    mistake: Mistake[Any] | None = None
    growth: Sequence[Timing] = ()
    notes: Sequence[Note] = ()

    def as_json(self, link: Link = links.write) -> dict[str, Any]:
        """Boards travel as links."""
        head = {
            "verdict": self.verdict.value,
            "cases": self.cases,
            "dialect": self.dialect,
            "summary": self.summary.as_json(),
            "notes": [note.as_json() for note in self.notes],
        }
        if self.failure is None:
            return head
        return {
            **head,
            **self.failure.as_json(link),
            "mistake": self.mistake.name if self.mistake else None,
            "mistake_note": self.mistake.note.as_json() if self.mistake else None,
            "growth": [timing.as_json() for timing in self.growth],
        }


def verdict_of(attempt: Attempt[Any]) -> Verdict:
    return _VERDICTS.get(attempt.fault, Verdict.WRONG) if attempt.fault else Verdict.PASSED


def summary_of(attempt: Attempt[Any]) -> Note:
    """What went wrong in a run that did not time out."""
    match attempt.fault:
        case Fault.ANSWER:
            failure = Failure.of(attempt)
            right = in_words(failure.right) if isinstance(failure.right, tuple) else failure.right
            return Note("check.wrong_answer", yours=quote(in_words(failure.yours or 0)), right=right)
        case Fault.FORMAT:
            return Note("check.wrong_format", dialect=attempt.dialect.name)
        case Fault.CRASH:
            return Note("check.crashed")
        case Fault.MEMORY:
            return Note("check.out_of_memory")
        case Fault.FLOOD:
            return Note("check.too_much_output")
    return Note("check.unreadable") if attempt.outcome.output.strip() else Note("check.no_output")


def _clipped(text: str) -> str:
    """Both ends are kept: Java names its error first, and Python last."""
    half = _KEPT_CHARACTERS // 2
    return text if len(text) <= _KEPT_CHARACTERS else f"{text[:half]}\n…\n{text[-half:]}"
