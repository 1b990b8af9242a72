"""Checking with nothing installed: one input to copy, and a verdict on the output that is pasted back."""

from dataclasses import replace
from itertools import takewhile
from typing import Generic

from pysolvers.check import SEED
from pysolvers.check.engine import evidence
from pysolvers.check.engine.answers import Said, in_format
from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.check.engine.evidence import Sighting
from pysolvers.check.engine.report import Failure, Report, Verdict, summary_of
from pysolvers.check.engine.trials import Trials
from pysolvers.check.runs import Outcome
from pysolvers.contract.puzzle import Puzzle
from pysolvers.core.board import B
from pysolvers.core.errors import InputError, Note
from pysolvers.core.result import Answer

_CASES = 80
_TRAPS_A_MISTAKE = 4


class Batch(Generic[B]):
    """The same arguments give the same batch, so nothing need be kept between the copy and the paste."""

    def __init__(self, puzzle: Puzzle[B], dialect: str | None = None, seed: int = SEED) -> None:
        self._trials = Trials(puzzle, puzzle.dialect(dialect), seed)
        self._dialect = self._trials.dialect
        if self._trials.cases_a_run == 1:
            raise InputError(Note("check.batch_one_case", dialect=self._dialect.name))
        self.boards = _choose(self._trials)[: self._dialect.max_cases or _CASES]
        self.text = self._dialect.write(self.boards)

    def judge(self, output: str) -> Report:
        right = [self._trials.answer(board) for board in self.boards]
        whole = Attempt(self._dialect, self.boards, right, Outcome(output))
        if whole.fault is None:
            passed = Note("check.batch_passed", cases=len(right))
            return Report(Verdict.PASSED, passed, self._dialect.name, len(right))
        if whole.fault is Fault.FORMAT:
            return self._wrong(summary_of(whole), whole)
        said = whole.said or self._leading_answers(output, right)
        if not 0 < len(said) <= len(right):
            return self._wrong(summary_of(whole), whole)
        seen = [Sighting(*case) for case in zip(self.boards, right, said, strict=False)]
        if any(sighting.wrong for sighting in seen):
            return self._smallest_wrong(seen)
        if len(said) == len(right):
            return self._wrong(summary_of(whole), whole)
        unanswered = Attempt(self._dialect, [self.boards[len(said)]], [right[len(said)]], Outcome(""))
        return self._wrong(Note("check.batch_cut_short", found=len(said), cases=len(right)), unanswered)

    def _leading_answers(self, output: str, right: list[Answer]) -> list[Said]:
        """The answers before the output breaks off, or turns into an error message."""
        said = in_format(output, self._dialect)
        return list(takewhile(lambda each: isinstance(each, int | tuple) or each in right, said))

    def _smallest_wrong(self, seen: list[Sighting[B]]) -> Report:
        checking = self._trials.checking
        wrong = [sighting for sighting in seen if sighting.wrong]
        least = min(wrong, key=lambda sighting: checking.weight(sighting.board))
        readable = isinstance(least.said, tuple) == isinstance(least.right, tuple)
        output = self._dialect.output.format(case=1, answer=least.said) if readable else str(least.said)
        alone = Attempt(self._dialect, [least.board], [least.right], Outcome(output))
        mistake = evidence.likeliest(checking.mistakes, least, seen)
        notes = [Note("check.batch_case", case=seen.index(least) + 1, wrong=len(wrong), cases=len(seen))]
        failure = replace(Failure.of(alone), mistake=mistake, notes=notes)
        return Report.of([failure], self._dialect.name, len(self.boards))

    def _wrong(self, summary: Note, attempt: Attempt[B]) -> Report:
        return Report.of([Failure.of(attempt, summary)], self._dialect.name, len(self.boards))


def _choose(trials: Trials[B]) -> list[B]:
    """There is no second question, so every mistake gets its traps from the start."""
    pool = evidence.pool(trials)
    boards = trials.probes + trials.edges
    for mistake in trials.checking.mistakes:
        unused = (board for board in pool if board not in boards)
        boards += evidence.traps(trials, mistake.methods[0], unused, _TRAPS_A_MISTAKE)
    return boards + [board for board in pool if board not in boards]
