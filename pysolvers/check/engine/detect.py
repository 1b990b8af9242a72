"""Find the dialect that a program reads, by how it fares on the plainest boards in each."""

from collections.abc import Sequence

from pysolvers.check.engine.answers import in_format
from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.check.engine.program import Budget, Program
from pysolvers.check.runs import Runs, Stage
from pysolvers.core.board import B

_PASSED = 4


def detect(candidates: Sequence[Program[B]]) -> Runs[Program[B] | None]:
    """The candidate that does best, the earliest of equals; None if no output made any sense."""
    budget = Budget(Stage.DIALECT, sum(len(program.trials.probes) for program in candidates))
    best, best_score = None, 0
    for program in candidates:
        score = 0
        for board in program.trials.probes:
            attempt = yield from program.run([board], budget)
            score += _score(attempt)
            if attempt.fault in (Fault.TIME, Fault.MEMORY):
                break
        if score == _PASSED * len(program.trials.probes):
            return program
        if score > best_score:
            best, best_score = program, score
    return best


def _score(attempt: Attempt[B]) -> int:
    """A program that misreads its input may still print a number, but seldom in this very format."""
    if attempt.fault is None:
        return _PASSED
    if attempt.fault is Fault.FORMAT:
        return 3
    said = in_format(attempt.outcome.output, attempt.dialect)
    if len(said) == 1 and said[0] is not None:
        return 2
    return int(attempt.said is not None)
