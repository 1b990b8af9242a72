"""The search for a mend: rank the edits, sift them on small cases, and check the survivors in full."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Generic, NamedTuple

from pysolvers.check.engine.hunt import first_failure
from pysolvers.check.engine.program import Program, UnsupportedError
from pysolvers.check.engine.report import Verdict, verdict_of
from pysolvers.check.engine.trials import Trials
from pysolvers.check.mend import growth
from pysolvers.check.mend.bench import Bench, Requests
from pysolvers.check.mend.edits import edits_of
from pysolvers.check.mend.edits.edit import Clues, Edit, applied
from pysolvers.check.mend.screen import SMALL_CHARACTERS, Screen, Sifted
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.syntax.statements import Form
from pysolvers.check.mend.variants import variants_of
from pysolvers.check.runs import Stage
from pysolvers.core.board import B
from pysolvers.core.result import in_words

_EDITS_A_BUILD = 500
_OWN_BUILD = 0.2  # what the weight of an edit that needs one is multiplied by
_LEAST_OWN_WEIGHT = 0.06
_MOST_FOLLOWED = 3  # first edits for which a second is sought
# The share of its time after which a search turns to second edits: with one kind of failure, and with more.
_PATIENCE = 0.6, 0.25


class Symptom(NamedTuple, Generic[B]):
    """A failure, as far as the search needs it."""

    boards: Sequence[B]
    verdict: Verdict
    line: int | None = None  # of a crash


class _Half(NamedTuple, Generic[B]):
    """An edit that mends one kind of failure."""

    promise: float
    source: str
    left: list[Symptom[B]]  # the failures that it is known to leave


class Search(Generic[B]):
    """Of one source. `fixed` are the lines that must stay as they are."""

    def __init__(self, bench: Bench[B], code: Code, symptoms: Sequence[Symptom[B]], fixed: set[str]) -> None:
        self.bench, self.code, self.symptoms, self.fixed = bench, code, [*symptoms], fixed
        self.screen = Screen(bench)
        self.halves: list[_Half[B]] = []

    def mended(self, until: float = 1.0, *, may_go_on: bool = True) -> Requests[str | None]:
        """A source that has passed a whole check, if one is found before this much of the time is used."""
        bench = self.bench
        bench.stage = Stage.COUNT
        if (yield from bench.build_variants(self.code)) is None or not (yield from self._make_screen()):
            return None
        waiting = self._ranked()
        for limit in (_PATIENCE[len(self.symptoms) > 1], until) if may_go_on else (until,):
            while waiting and bench.used < until and (bench.used < limit or not self.halves):
                if found := (yield from self._try_some(waiting, until)):
                    return found
            best, self.halves = sorted(self.halves, key=lambda half: -half.promise), []
            for half in best[:_MOST_FOLLOWED] if may_go_on else ():
                second = Search(bench, Code(half.source, self.code.language), half.left, self.fixed)
                if bench.used < until and (
                    found := (yield from second.mended((bench.used + until) / 2 + 0.1, may_go_on=False))
                ):
                    return found
        return None

    def _is_large(self, symptom: Symptom[B]) -> bool:
        return len(self.bench.trials.dialect.write(symptom.boards)) > SMALL_CHARACTERS

    def _make_screen(self) -> Requests[bool]:
        """False if nothing on it fails."""
        screen = self.screen
        slow = [each for each in self.symptoms if each.verdict is Verdict.SLOW and self._is_large(each)]
        for symptom in (each for each in self.symptoms if each not in slow):
            yield from screen.add(symptom.boards, known_to_fail=True)
        if slow and not screen.cases:
            profiles = yield from growth.ladder(self.bench)
            light = next((each for each in profiles if each.steps > 20_000), None)
            for profile, share in ((light, 0.9), (profiles[-1], 0.6)) if light else ():
                screen.add_quicker(profile, share)
            if not light:
                return False
        yield from screen.fill()
        screen.settle()
        screen.cases.sort(key=lambda case: not case.failed)
        return screen.cases[0].failed

    def _clues(self) -> Clues:
        trials, symptoms = self.bench.trials, self.symptoms
        failing = [case for case in self.screen.cases if case.failed]
        answers = [in_words(trials.answer(each.boards[-1])) for each in symptoms] or failing[0].answer[-1:]
        bodies = "".join(case.text.partition("\n")[2] for case in self.screen.cases)
        return Clues(
            answers=tuple(answers),
            tiles=tuple(sorted(letter for letter in {*bodies} if not letter.isspace())),
            needs_size=any(self._is_large(each) and each.verdict is not Verdict.SLOW for each in symptoms)
            or all(len(case.text) > SMALL_CHARACTERS / 3 for case in failing),
            crashes=any(each.verdict is Verdict.CRASHED or each.line for each in symptoms),
            between_cases=any(each.boards[1:] for each in symptoms),
        )

    def _ranked(self) -> list[Edit]:
        code, variants, lines = self.code, variants_of(self.code), self.code.source.split("\n")
        suspicions = {line: self.screen.suspicion(line) for line in range(1, len(lines) + 1)}
        usual, crashed = max(suspicions.values()) or 1, {symptom.line for symptom in self.symptoms}

        def weighed(edit: Edit) -> Edit:
            statement = edit.statement.first
            line = code.line(statement.span.start) if statement.span else 0
            is_counted = statement.runs and (statement.form is not Form.BLOCK or not code.is_python)
            suspicion = suspicions[line] / usual if is_counted else 0.7
            share = (suspicion and 0.3 + suspicion**2) * (3 if line in crashed else 1)
            return edit._replace(weight=edit.weight * share * (1 if variants.holds(edit) else _OWN_BUILD))

        def is_allowed(edit: Edit) -> bool:
            touched = (lines[code.scan.line_of(each.start) - 1] for each in edit.changes if not each.is_step)
            return self.fixed.isdisjoint(touched) and edit.weight > (
                0 if variants.holds(edit) else _LEAST_OWN_WEIGHT
            )

        return sorted(
            filter(is_allowed, map(weighed, edits_of(code, self._clues()))), key=lambda e: -e.weight
        )

    def _try_some(self, waiting: list[Edit], until: float) -> Requests[str | None]:
        """Takes the edits of one build from those that wait, up to the first that deserves a whole check."""
        bench, variants = self.bench, variants_of(self.code)
        bench.stage = Stage.EDIT
        if not variants.holds(waiting[0]):
            edit = waiting.pop(0)
            built = yield from bench.build_variants(Code(self._with(edit), self.code.language))
            sifted = None if built is None else (yield from self.screen.sift(None))
            return (yield from self._follow(edit, sifted))
        taken = [*islice(filter(variants.holds, waiting), _EDITS_A_BUILD)]
        compiled = (yield from bench.build_variants(self.code, taken)) or ()
        done = {*taken} - {*compiled}
        try:
            for edit in _while_time_is_left(bench, compiled, until):
                done.add(edit)
                sifted = yield from self.screen.sift(edit)
                found = yield from self._follow(edit, sifted)
                if sifted and not sifted.missed:
                    return found
        finally:
            waiting[:] = [edit for edit in waiting if edit not in done]
        return None

    def _with(self, edit: Edit) -> str:
        return applied(self.code.source, edit.changes)

    def _follow(self, edit: Edit, sifted: Sifted | None) -> Requests[str | None]:
        if sifted is None:
            return None
        bench, source = self.bench, self._with(edit)
        if sifted.missed:
            self.halves.append(_Half(edit.weight * sifted.mended**2, source, []))
            return None
        bench.stage = Stage.VERIFY
        if not (yield from bench.build(source)):
            return None
        trials = Trials(bench.trials.puzzle, bench.trials.dialect, bench.trials.seed)
        earlier = [symptom.boards for symptom in self.symptoms]
        try:
            failure = yield from bench.serve(first_failure(Program(trials, bench.time_limit), earlier))
        except UnsupportedError:
            return None
        if failure is None:
            return source
        if failure.boards not in earlier:
            symptom = Symptom(failure.boards, verdict_of(failure))
            self.symptoms.append(symptom)
            self.halves.append(_Half(1000 * edit.weight, source, [symptom]))
        return None


def _while_time_is_left(bench: Bench[B], edits: Sequence[Edit], until: float) -> Iterator[Edit]:
    return (edit for edit in edits if bench.used < until)
