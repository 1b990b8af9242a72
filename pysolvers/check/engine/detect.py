"""Find the dialect that a program reads, by how it fares on the plainest boards in each."""

from collections.abc import Sequence

from pysolvers.check.engine.answers import in_format
from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.check.engine.program import Budget, Program
from pysolvers.check.runs import Runs, Stage
from pysolvers.core.board import B

_PASSED, _RIGHT_ANSWER = 4, 3


def detect(candidates: Sequence[Program[B]]) -> Runs[Program[B] | None]:
    """The candidate that does best, the earliest of equals; None if no output made any sense.

    A program often hangs on a dialect that it cannot read, so time-outs are repeated only if none will do.
    """
    budget = Budget(Stage.DIALECT, sum(len(program.trials.probes) for program in candidates))
    for run in Program.run, Program.run_surely:
        scores = [0] * len(candidates)
        for index, program in enumerate(candidates):
            for board in program.trials.probes:
                attempt = yield from run(program, [board], budget)
                scores[index] += _score(attempt)
                if attempt.fault in (Fault.TIME, Fault.MEMORY):
                    break
            if scores[index] == _PASSED * len(program.trials.probes):
                return program
        best = candidates[scores.index(max(scores))]
        if max(scores) >= _RIGHT_ANSWER * len(best.trials.probes):
            break
    return best if max(scores) else None


def _score(attempt: Attempt[B]) -> int:
    """A program that misreads its input may still print a number, but seldom in this very format."""
    if attempt.fault is None:
        return _PASSED
    if attempt.fault in (Fault.FORMAT, Fault.EXTRA):
        return _RIGHT_ANSWER
    said = in_format(attempt.parted.answers if attempt.parted else attempt.outcome.output, attempt.dialect)
    if len(said) == 1 and said[0] is not None:
        return 2
    return int(attempt.said is not None)
