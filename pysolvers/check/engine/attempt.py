"""One run of the program, judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Generic

from pysolvers.check.engine.answers import Said, in_any_format
from pysolvers.check.runs import Ending, Outcome
from pysolvers.core.board import B
from pysolvers.core.result import Answer
from pysolvers.text.dialect import Dialect


class Fault(Enum):
    ANSWER = auto()
    FORMAT = auto()  # the right numbers, written in the wrong way
    UNREADABLE = auto()  # not one answer a case
    CRASH = auto()
    TIME = auto()
    FLOOD = auto()
    MEMORY = auto()
    ENGINE = auto()  # not the program's


_FAULTS = {
    Ending.CRASHED: Fault.CRASH,
    Ending.TIMED_OUT: Fault.TIME,
    Ending.TOO_MUCH_OUTPUT: Fault.FLOOD,
    Ending.OUT_OF_MEMORY: Fault.MEMORY,
    Ending.UNSUPPORTED: Fault.ENGINE,
}


@dataclass(frozen=True)
class Attempt(Generic[B]):
    dialect: Dialect[B]
    boards: Sequence[B]
    right: Sequence[Answer]
    outcome: Outcome

    @cached_property
    def text(self) -> str:
        return self.dialect.write(self.boards)

    @cached_property
    def expected(self) -> str:
        return self.dialect.write_answers(self.right)

    @cached_property
    def said(self) -> list[Said] | None:
        """The program's answer to each case, if it finished and gave that many."""
        if self.outcome.ending is not Ending.FINISHED:
            return None
        return in_any_format(self.outcome.output, self.dialect, len(self.boards))

    @cached_property
    def fault(self) -> Fault | None:
        if self.outcome.ending is not Ending.FINISHED:
            return _FAULTS[self.outcome.ending]
        if self.outcome.output.split() == self.expected.split():
            return None
        if self.said is None:
            run_together = "".join(self.outcome.output.split()) == "".join(self.expected.split())
            return Fault.FORMAT if run_together else Fault.UNREADABLE
        return Fault.FORMAT if self.said == list(self.right) else Fault.ANSWER

    @property
    def wrong_cases(self) -> list[int]:
        """The indexes of the cases that are known to have a wrong answer."""
        return [case for case, said in enumerate(self.said or ()) if said != self.right[case]]

    @property
    def shown_case(self) -> int:
        return min(self.wrong_cases, default=len(self.boards) - 1)
