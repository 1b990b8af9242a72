"""The small cases that an edit must pass before it is worth a whole check."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Generic, NamedTuple

from pysolvers.check.causes import cause_of
from pysolvers.check.mend.bench import Bench, Profile, Requests
from pysolvers.check.mend.edits.edit import Edit
from pysolvers.check.runs import Ending, Outcome
from pysolvers.core.board import B

SMALL_CHARACTERS = 500

_RANDOM_CASES, _RANDOM_FILES, _CASES_A_FILE = 40, 3, 4
_COUNTED_STEPS = 400_000  # a longer run is limited by time alone, which in Python is several times quicker
_SPARE_STEPS, _TIMES_THE_STEPS = 20_000, 10
_LEAST_PASSING, _MOST_MISSES = 4, 8  # to tell an edit that mends one kind of failure from chance
_MOST_SHARE = 0.12  # of the search's time, for making the screen


@dataclass
class Case:
    text: str
    answer: list[str]  # its words
    failed: bool  # before any edit
    lines: set[int]  # that it ran
    steps: int
    most_steps: int
    seconds: float  # that it took
    tried: int = 0
    stopped: int = 0  # edits

    def passed_by(self, outcome: Outcome) -> bool:
        return outcome.ending is Ending.FINISHED and outcome.output.split() == self.answer

    @property
    def worth(self) -> float:
        """Edits stopped in a second, as far as is known."""
        return (self.stopped + 1 + self.failed) / (self.tried + 4) / (self.seconds + 0.003)


class Sifted(NamedTuple):
    """Of the cases that failed before, by an edit that mends the first and spoils no other."""

    mended: int
    missed: int


class Screen(Generic[B]):
    def __init__(self, bench: Bench[B]) -> None:
        self.bench = bench
        self.cases: list[Case] = []  # the first is the failure to mend
        self.crash_lines: set[int] = set()

    def fill(self) -> Requests[None]:
        """From a stream that the whole check does not use, so that the check is a fresh one."""
        trials, until = self.bench.trials, self.bench.used + _MOST_SHARE
        rng = trials.rng("screen")
        inputs = [[trials.random(rng, 0.7 * (n + 1) / _RANDOM_CASES)] for n in range(_RANDOM_CASES)]
        for _ in range(_RANDOM_FILES if trials.cases_a_run > 1 else 0):
            inputs.insert(0, [trials.random(rng, rng.uniform(0, 0.4)) for _ in range(_CASES_A_FILE)])
        for boards in (*([board] for board in trials.edges), *inputs):
            if self.bench.used < until:
                yield from self.add(boards)

    def add(self, boards: Sequence[B], *, known_to_fail: bool = False) -> Requests[Case]:
        """What is undefined in C++ may fail in the real build alone, hence `known_to_fail`."""
        attempt, counts, cut_short = profile = yield from self.bench.profile(boards, _COUNTED_STEPS)
        text, outcome, is_small = attempt.text, attempt.outcome, len(attempt.text) <= SMALL_CHARACTERS
        case = Case(text, attempt.expected.split(), False, {*counts}, profile.steps, 0, outcome.seconds)
        if cut_short:
            patience = 0.2 + 3 * outcome.seconds if is_small else self.bench.time_limit
            outcome = yield from self.bench.run(text, None, 0, patience)
            if outcome.ending is Ending.FINISHED or not is_small:
                case.seconds = outcome.seconds
            else:
                case.steps, case.most_steps = 0, _COUNTED_STEPS  # an endless loop
        elif counts:
            case.most_steps = _SPARE_STEPS + _TIMES_THE_STEPS * profile.steps
        case.failed = known_to_fail or not case.passed_by(outcome)
        if known_to_fail and (cause := cause_of(outcome.errors)) and cause.line:
            self.crash_lines.add(cause.line)
        self.cases.append(case)
        return case

    def add_quicker(self, profile: Profile[B], share: float) -> None:
        """A case to be passed in this share of the steps that it took."""
        attempt, most = profile.attempt, int(share * profile.steps)
        lines, seconds = {*profile.counts}, attempt.outcome.seconds
        self.cases.append(Case(attempt.text, attempt.expected.split(), True, lines, 0, most, seconds))

    def settle(self) -> None:
        """A run that failed early says little of how many steps a right one takes. The others say more."""
        usual = max(
            (case.steps for case in self.cases if case.most_steps and len(case.text) <= SMALL_CHARACTERS),
            default=0,
        )
        for case in self.cases:
            if case.failed and case.steps and case.most_steps:
                case.most_steps = max(case.most_steps, 2 * usual, 100 * len(case.text))

    def suspicion(self, line: int) -> float:
        """Ochiai's measure: 1 for a line that all failing runs use, and no other; 0 if none of them does."""
        failing = [case for case in self.cases if case.failed]
        used = sum(line in case.lines or not case.lines for case in failing)
        return used and used / sqrt(
            len(failing) * sum(line in case.lines or not case.lines for case in self.cases)
        )

    def sift(self, edit: Edit | None) -> Requests[Sifted | None]:
        """None for an edit that is no use."""
        first, *others = self.cases
        others.sort(key=lambda case: -case.worth)
        tolerant = sum(not case.failed for case in others) >= _LEAST_PASSING
        cheaper = sum(case.seconds * 10 < first.seconds for case in others[:6])
        mended = missed = 0
        for case in (*others[:cheaper], first, *others[cheaper:]):
            if case.failed and missed >= _MOST_MISSES and case is not first:
                continue
            outcome = yield from self.bench.run(case.text, edit, case.most_steps, 0.25 + 5 * case.seconds)
            case.tried += 1
            if case.passed_by(outcome):
                mended += case.failed
            elif case.failed and tolerant and case is not first:
                missed += 1
            else:
                case.stopped += 1
                return None
        return Sifted(mended, missed)
