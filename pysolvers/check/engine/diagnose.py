"""Name the likely mistake: ask the program about boards that would confirm or refute each suspect."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from typing import Generic

from pysolvers.check.engine import evidence
from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.check.engine.evidence import Sighting
from pysolvers.check.engine.program import Budget, Program
from pysolvers.check.runs import Runs, Stage
from pysolvers.contract.checking import Mistake
from pysolvers.core.board import B
from pysolvers.core.errors import Note

_RUNS, _SECONDS = 150, 14.0
_MOST_CHARACTERS = 500  # the wrong methods are plain, and only quick on small boards
_ROUNDS, _TRAPS_A_ROUND, _CONTROLS_A_ROUND = 3, 6, 8
_METHODS_TRIED = 3  # of one mistake, since the first that fits may go wrong too seldom to be trapped


def diagnose(program: Program[B], failure: Attempt[B]) -> Runs[Mistake[B] | None]:
    budget = Budget(Stage.DIAGNOSE, _RUNS, _SECONDS)
    if failure.fault is Fault.FORMAT:
        return None
    if len(failure.boards) > 1:
        return (yield from _between_cases(program, failure, budget))
    if len(failure.text) > _MOST_CHARACTERS:
        return None
    return (yield from _Inquiry(program, failure, budget).conclude())


def _between_cases(program: Program[B], failure: Attempt[B], budget: Budget) -> Runs[Mistake[B] | None]:
    """The file is to blame only if each of its cases passes alone."""
    if failure.fault is Fault.TIME and len(failure.boards) > 2:
        return None  # the times may simply add up
    for board in failure.boards:
        if budget.spent or (yield from program.run([board], budget)).fault:
            return None
    first_alone = failure.dialect.write_answers(failure.right[:1])
    if failure.fault is Fault.UNREADABLE and failure.outcome.output.split() == first_alone.split():
        return Mistake("stops-before-the-last-case", Note("check.mistake_stops_early"), ())
    return Mistake("state-left-between-cases", Note("check.mistake_state_left"), ())


def _sightings(attempt: Attempt[B]) -> list[Sighting[B]]:
    said = attempt.said or [None] * len(attempt.boards)
    return [Sighting(*case) for case in zip(attempt.boards, attempt.right, said, strict=True)]


class _Inquiry(Generic[B]):
    def __init__(self, program: Program[B], failure: Attempt[B], budget: Budget) -> None:
        self.program, self.trials, self.budget = program, program.trials, budget
        self.hangs = failure.fault is Fault.TIME
        [self.failure] = _sightings(failure)
        self.unasked = evidence.pool(self.trials)
        self.sample = [self.failure]
        # Shrinking left near misses behind: good for ruling out, but too alike to count in favour.
        self.others = [
            _sightings(attempt)[0]
            for text, attempt in program.attempts.items()
            if len(attempt.boards) == 1 and len(text) <= _MOST_CHARACTERS
        ]

    def conclude(self) -> Runs[Mistake[B] | None]:
        for turn in range(_ROUNDS):
            if self.budget.spent or not (questions := self._questions()):
                break
            self.sample += yield from self._ask(questions)
            yield from self._ask_defused()
            if turn == 0:
                self.others += yield from self._ask(self.trials.edges[::-1])
        return evidence.likeliest(self.trials.checking.mistakes, self.failure, self.sample, self.others)

    def _questions(self) -> list[B]:
        """Traps for each mistake still suspected, by turns with boards chosen blindly."""
        groups = []
        for mistake in self.trials.checking.mistakes:
            methods = evidence.fitting(mistake, self.failure, self.sample + self.others)
            if suspects := list(islice(methods, _METHODS_TRIED)):
                traps = (evidence.traps(self.trials, each, self.unasked, _TRAPS_A_ROUND) for each in suspects)
                groups.append(self._take(next(filter(None, traps), [])))
        if groups:
            groups.append(self._take(self.unasked[-_CONTROLS_A_ROUND:]))
        return [board for board in chain.from_iterable(zip_longest(*groups)) if board is not None]

    def _take(self, boards: list[B]) -> list[B]:
        self.unasked = [board for board in self.unasked if board not in boards]
        return boards

    def _ask_defused(self) -> Runs[None]:
        """A program that still fails once the suspected cause is gone has some other mistake."""
        failed = [sighting.board for sighting in self.sample if sighting.wrong][-4:]
        for mistake in self.trials.checking.mistakes:
            if mistake.defuse and any(evidence.fitting(mistake, self.failure, self.sample + self.others)):
                defused = filter(self.trials.dialect.within_bounds, map(mistake.defuse, failed))
                self.others += yield from self._ask(list(defused))

    def _ask(self, boards: Sequence[B]) -> Runs[list[Sighting[B]]]:
        seen: list[Sighting[B]] = []
        waiting = list(boards)
        while waiting and not self.budget.spent:
            if self.program.batches and self.failure.said is not None:
                answered = yield from self._ask_together(waiting[: self.trials.cases_a_run - 1])
                seen += answered
                del waiting[: len(answered)]
            else:
                attempt = yield from self.program.run([waiting.pop(0)], self.budget, impatient=True)
                if self.hangs or attempt.fault is not Fault.TIME:
                    seen += _sightings(attempt)
        return seen

    def _ask_together(self, boards: list[B]) -> Runs[list[Sighting[B]]]:
        """The known failure goes last: if its answer changes, the cases disturb one another."""
        attempt = yield from self.program.run([*boards, self.failure.board], self.budget)
        if attempt.said and attempt.said[-1] == self.failure.said:
            return _sightings(attempt)[:-1]
        self.program.batches = False
        return []
