"""The program under test, as the engine knows it: what it did on each input, and what that cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.check.engine.trials import Trials
from pysolvers.check.runs import Ending, Run, Runs, Stage
from pysolvers.core.board import B

# The part of the progress bar that each stage fills. A failure skips ahead to shrinking.
_SPANS = {
    Stage.DIALECT: (0.0, 0.04),
    Stage.EDGES: (0.04, 0.1),
    Stage.RANDOM: (0.1, 0.55),
    Stage.LARGE: (0.55, 0.8),
    Stage.SHRINK: (0.8, 0.92),
    Stage.DIAGNOSE: (0.92, 1.0),
}
# The engine reads no clock, so it charges itself for making and solving an input by the length.
_CHARACTERS_A_SECOND = 2_000_000


class UnsupportedError(Exception):
    """The engine cannot run this program, so the check ends. It carries the run's errors."""


@dataclass
class Budget:
    """What one stage may spend. It ends with whichever of the two runs out first."""

    stage: Stage
    runs: int
    seconds: float = float("inf")
    runs_used: int = 0
    seconds_used: float = 0.0

    @property
    def used(self) -> float:
        return min(max(self.runs_used / self.runs, self.seconds_used / self.seconds), 1.0)

    @property
    def spent(self) -> bool:
        return self.used >= 1

    @property
    def done(self) -> float:
        start, end = _SPANS[self.stage]
        return start + (end - start) * self.used


class Program(Generic[B]):
    def __init__(self, trials: Trials[B], time_limit: float) -> None:
        self.trials, self.time_limit = trials, time_limit
        self.attempts: dict[str, Attempt[B]] = {}  # by input, oldest first; none is run twice
        self.batches = trials.cases_a_run > 1  # until its answers are seen to depend on earlier cases

    @property
    def ever_ended(self) -> bool:
        return any(attempt.fault is not Fault.TIME for attempt in self.attempts.values())

    @property
    def patience(self) -> float:
        """Ample time for a small board, to judge by the first few runs."""
        first = list(self.attempts.values())[:5]
        seconds = [attempt.outcome.seconds for attempt in first if attempt.fault is not Fault.TIME]
        return min(0.4 + 4 * max(seconds), self.time_limit) if seconds else self.time_limit

    def run(self, boards: Sequence[B], budget: Budget, *, impatient: bool = False) -> Runs[Attempt[B]]:
        """An impatient run is given up early, so its timeout is only a suspicion, and is not remembered."""
        dialect = self.trials.dialect
        text = dialect.write(boards)
        budget.seconds_used += len(text) / _CHARACTERS_A_SECOND
        if text in self.attempts:
            return self.attempts[text]
        limit = self.patience if impatient else self.time_limit
        outcome = yield Run(text, limit, budget.stage, budget.done)
        if outcome.ending is Ending.UNSUPPORTED:
            raise UnsupportedError(outcome.errors)
        budget.runs_used += 1
        budget.seconds_used += outcome.seconds
        attempt = Attempt(dialect, boards, [self.trials.answer(board) for board in boards], outcome)
        if attempt.fault is not Fault.TIME or limit == self.time_limit:
            self.attempts[text] = attempt
        return attempt
