"""The whole check: find the dialect, hunt for a failure from small to large, shrink it and name it.

The engine runs nothing and reads no clock. It yields each `Run`, is sent its `Outcome`, and returns a
`Report`, so that the same code serves a subprocess and a browser's worker.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Generic

from pysolvers.check import SEED, TIME_LIMIT
from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.check.engine.detect import detect
from pysolvers.check.engine.diagnose import diagnose
from pysolvers.check.engine.program import Budget, Program, UnsupportedError
from pysolvers.check.engine.report import Failure, Report, Timing, Verdict, unsupported
from pysolvers.check.engine.shrink import shrink
from pysolvers.check.engine.trials import Trials
from pysolvers.check.runs import Runs, Stage
from pysolvers.contract.puzzle import AnyPuzzle
from pysolvers.core.board import B, Board
from pysolvers.core.errors import Note

_RANDOM_RUNS, _RANDOM_BATCHES, _RANDOM_SECONDS = 300, 24, 14.0
_FEW_CASES = 5


def check(
    puzzle: AnyPuzzle,
    dialect: str | None = None,
    seed: int = SEED,
    time_limit: float = TIME_LIMIT,
    earlier: Sequence[Sequence[Board]] = (),
) -> Runs[Report]:
    """`earlier` holds the cases of each input that failed before.

    Raises InputError, when first advanced, if the puzzle has no such dialect.
    """
    dialects = puzzle.dialects if dialect is None else (puzzle.dialect(dialect),)
    candidates = [Program(Trials(puzzle, each, seed), time_limit) for each in dialects]
    try:
        program = (yield from detect(candidates)) if len(candidates) > 1 else candidates[0]
    except UnsupportedError as lack:
        return unsupported(dialects[0].name, str(lack))
    hunt = _Hunt(program or candidates[0])
    try:
        report = yield from hunt.report(earlier)
    except UnsupportedError as lack:
        report = unsupported(hunt.trials.dialect.name, str(lack), sum(hunt.tried.values()))
        if hunt.sure:
            report = Report.of([hunt.sure], report.dialect, report.cases)
    report = replace(report, mended=hunt.mended)
    if program is None and report.failure:
        choices = ", ".join(each.name for each in dialects)
        return replace(report, notes=[Note("check.dialect_assumed", dialect=report.dialect, choices=choices)])
    return report


class _Hunt(Generic[B]):
    def __init__(self, program: Program[B]) -> None:
        self.program, self.trials = program, program.trials
        self.tried: dict[str, int] = {}  # the number of cases in each input
        self.growth: list[Timing] = []
        self.mended = 0
        self.sure: Failure | None = None

    def report(self, earlier: Sequence[Sequence[B]]) -> Runs[Report]:
        small = (
            (yield from self._earlier(earlier)) or (yield from self._edges()) or (yield from self._random())
        )
        failure = small or (yield from self._large())
        dialect, cases = self.trials.dialect.name, sum(self.tried.values())
        limit = f"{self.program.time_limit:g}"
        if failure is None:
            return Report(Verdict.PASSED, Note("check.passed", cases=cases), dialect, cases)
        if failure.fault is Fault.TIME and not small:
            slow = Failure.of(failure, Note("check.slow", seconds=limit))
            return Report.of([replace(slow, growth=self.growth)], dialect, cases)
        summary = Note("check.no_end", seconds=limit) if failure.fault is Fault.TIME else None
        self.sure = Failure.of(failure, summary)
        if self.program.ever_ended:  # else more runs would only be more waiting
            failure = yield from shrink(self.program, failure)
            mistake = yield from diagnose(self.program, failure)
            self.sure = replace(
                Failure.of(failure, summary if failure.fault is Fault.TIME else None), mistake=mistake
            )
        return Report.of([self.sure], dialect, cases)

    def _earlier(self, inputs: Sequence[Sequence[B]]) -> Runs[Attempt[B] | None]:
        budget, failed = Budget(Stage.DIALECT, 1, runs_used=1), None
        for boards in filter(self.trials.allows, inputs):
            attempt = yield from self._try(list(boards), budget)
            self.mended += not attempt.fault
            failed = failed or (attempt if attempt.fault else None)
        return failed

    def _edges(self) -> Runs[Attempt[B] | None]:
        """One to a run, so that a failure here cannot be the fault of an earlier case."""
        boards = self.trials.probes + self.trials.edges
        budget = Budget(Stage.EDGES, len(boards))
        for board in boards:
            if (attempt := (yield from self._try([board], budget))).fault:
                return attempt
        self.growth.append(self._timing(attempt))
        return None

    def _random(self) -> Runs[Attempt[B] | None]:
        """The boards grow as the budget goes, so a program that starts slowly still sees every size."""
        rng = self.trials.rng("random")
        runs = _RANDOM_BATCHES if self.program.batches else _RANDOM_RUNS
        budget = Budget(Stage.RANDOM, runs, _RANDOM_SECONDS)
        while not budget.spent:
            boards = [self.trials.random(rng, budget.used) for _ in range(self.trials.cases_a_run)]
            attempt = yield from self._try(boards, budget)
            if attempt.fault is Fault.TIME and len(boards) > _FEW_CASES:
                attempt = yield from self._few_at_a_time(boards, budget)
            if attempt.fault:
                return attempt
        return None

    def _few_at_a_time(self, boards: list[B], budget: Budget) -> Runs[Attempt[B]]:
        """A program that is merely slow to set up each case is not to be blamed for the size of a batch."""
        self.trials.cases_a_run = _FEW_CASES
        del self.tried[self.trials.dialect.write(boards)]
        for start in range(0, len(boards), _FEW_CASES):
            if (attempt := (yield from self._try(boards[start : start + _FEW_CASES], budget))).fault:
                break
        return attempt

    def _large(self) -> Runs[Attempt[B] | None]:
        rungs = len(self.trials.judge.ladder)
        budget = Budget(Stage.LARGE, rungs + len(self.trials.judge.heavy))
        for index, boards in enumerate(self.trials.large()):
            attempt = yield from self._try(list(boards), budget)
            if index < rungs or attempt.fault:
                self.growth.append(self._timing(attempt))
            if attempt.fault:
                return attempt
        return None

    def _try(self, boards: list[B], budget: Budget) -> Runs[Attempt[B]]:
        attempt = yield from self.program.run(boards, budget)
        self.tried[attempt.text] = len(boards)
        return attempt

    def _timing(self, attempt: Attempt[B]) -> Timing:
        size = self.trials.checking.size(attempt.boards[0])
        return Timing(size, len(attempt.boards), attempt.outcome.seconds, attempt.fault is not Fault.TIME)
