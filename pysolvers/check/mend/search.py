"""The search for a mend: sift the likeliest edits on small cases, and check the survivors in full."""

from collections.abc import Sequence
from itertools import islice
from typing import Generic, NamedTuple

from pysolvers.check.engine.hunt import first_failure
from pysolvers.check.engine.program import Program, UnsupportedError
from pysolvers.check.engine.report import Verdict, verdict_of
from pysolvers.check.mend import growth
from pysolvers.check.mend.bench import Bench, Requests
from pysolvers.check.mend.edits.edit import Clues, Edit, applied
from pysolvers.check.mend.ranking import ranked
from pysolvers.check.mend.screen import SMALL_CHARACTERS, Screen, Sifted
from pysolvers.check.mend.syntax.code import Code
from pysolvers.check.mend.variants import variants_of
from pysolvers.check.runs import Stage
from pysolvers.core.board import B
from pysolvers.core.result import in_words

_EDITS_A_BUILD = 500
_MOST_FOLLOWED = 3  # first edits for which a second is sought, at each turn
# The share of the time after which a search turns to second edits: with one kind of failure, and with more.
_PATIENCE, _PATIENCE_WITH_SEVERAL = 0.6, 0.2
_TELLING_STEPS = 20_000


class Symptom(NamedTuple, Generic[B]):
    """A failure, as far as the search needs it."""

    boards: Sequence[B]
    verdict: Verdict
    line: int | None = None  # of a crash


class _Half(NamedTuple, Generic[B]):
    """An edit that mends one kind of failure."""

    promise: float
    source: str
    left: list[Symptom[B]]  # those that it is known to leave


class Search(Generic[B]):
    """Of one source. `fixed` are the texts of lines that must stay as they are."""

    def __init__(self, bench: Bench[B], code: Code, symptoms: Sequence[Symptom[B]], fixed: set[str]) -> None:
        self.bench, self.code, self.symptoms, self.fixed = bench, code, [*symptoms], fixed
        self.screen = Screen(bench)
        self.waiting: list[Edit] = []
        self.halves: list[_Half[B]] = []

    def mended(self) -> Requests[str | None]:
        """A source that has passed a whole check, with one edit or two."""
        bench = self.bench
        yield from self._begin()
        while (self.waiting or self.halves) and not bench.spent:
            patience = _PATIENCE_WITH_SEVERAL if self.symptoms[1:] else _PATIENCE
            turns = self.halves and (bench.used > patience or not self.waiting)
            if found := (yield from self._second_edits() if turns else self._try_some()):
                return found
        return None

    def _second_edits(self) -> Requests[str | None]:
        """Each gets half of the time that is left."""
        bench, best, self.halves = self.bench, sorted(self.halves, key=lambda half: -half.promise), []
        for half in best[:_MOST_FOLLOWED]:
            second = Search(bench, Code(half.source, self.code.language), half.left, self.fixed)
            until = (bench.used + 1) / 2
            if not bench.spent:
                yield from second._begin()
            while second.waiting and bench.used < until:
                if found := (yield from second._try_some()):
                    return found
        return None

    def _begin(self) -> Requests[None]:
        self.bench.stage, screen = Stage.COUNT, self.screen
        if (yield from self.bench.build_variants(self.code)) is None:
            return
        for symptom in (each for each in self.symptoms if not self._is_of_speed(each)):
            yield from screen.add(symptom.boards, reported=True)
        if self.symptoms and not screen.cases:
            profiles = [
                each for each in (yield from growth.ladder(self.bench)) if each.steps > _TELLING_STEPS
            ]
            if not profiles:
                return
            screen.add_quicker(profiles[0], 0.9)
            screen.add_quicker(profiles[-1], 0.6)
        yield from screen.fill()
        if any(case.failed for case in screen.cases):
            self.waiting = ranked(self.code, self._clues(), screen, self.fixed)

    def _text(self, symptom: Symptom[B]) -> str:
        return self.bench.trials.dialect.write(symptom.boards)

    def _is_of_speed(self, symptom: Symptom[B]) -> bool:
        """A time-out on a small input is rather an endless loop."""
        return symptom.verdict is Verdict.SLOW and len(self._text(symptom)) > SMALL_CHARACTERS

    def _clues(self) -> Clues:
        symptoms, cases = self.symptoms, self.screen.cases
        answers = [in_words(self.bench.trials.answer(each.boards[-1])) for each in symptoms]
        failing = [case for case in cases if case.failed]
        is_large = min(len(case.text) for case in failing) > SMALL_CHARACTERS / 3
        return Clues(
            answers=tuple(answers or failing[0].answer[-1:]),
            tiles=tuple(sorted({*"".join("".join(case.text.split("\n")[1:-1]) for case in cases)} - {" "})),
            needs_size=is_large and not any(map(self._is_of_speed, symptoms[:1])),
            crashes=any(each.verdict is Verdict.CRASHED or each.line for each in symptoms),
            crash_lines=tuple(each.line for each in symptoms if each.line),
            between_cases=any(each.boards[1:] for each in symptoms),
        )

    def _try_some(self) -> Requests[str | None]:
        """The edits of one build, up to the first that deserves a whole check."""
        bench, variants = self.bench, variants_of(self.code)
        bench.stage = Stage.EDIT
        if not variants.holds(self.waiting[0]):
            edit = self.waiting.pop(0)
            built = yield from bench.build_variants(Code(self._with(edit), self.code.language))
            sifted = None if built is None else (yield from self.screen.sift(None))
            return (yield from self._verified(edit)) if self._survives(edit, sifted) else None
        taken = [*islice(filter(variants.holds, self.waiting), _EDITS_A_BUILD)]
        untried, survivor = [*((yield from bench.build_variants(self.code, taken)) or ())], None
        while untried and not survivor and not bench.spent:
            edit = untried.pop(0)
            survivor = edit if self._survives(edit, (yield from self.screen.sift(edit))) else None
        done = {*taken} - {*untried}
        self.waiting = [edit for edit in self.waiting if edit not in done]
        return (yield from self._verified(survivor)) if survivor else None

    def _with(self, edit: Edit) -> str:
        return applied(self.code.source, edit.changes)

    def _survives(self, edit: Edit, sifted: Sifted | None) -> bool:
        """One that mends only some failures is kept as a half."""
        if sifted and sifted.missed:
            left = [each for each in self.symptoms if self._text(each) in sifted.missed]
            self.halves.append(_Half(edit.weight * sifted.mended**2, self._with(edit), left))
        return sifted is not None and not sifted.missed

    def _verified(self, edit: Edit) -> Requests[str | None]:
        bench, source = self.bench, self._with(edit)
        bench.stage = Stage.VERIFY
        if not (yield from bench.build(source)):
            return None
        earlier = [symptom.boards for symptom in self.symptoms]
        try:
            failure = yield from bench.serve(first_failure(Program(bench.trials, bench.time_limit), earlier))
        except UnsupportedError:
            return None
        if failure is None:
            return source
        symptom = Symptom(failure.boards, verdict_of(failure))
        if failure.boards not in earlier:
            self.symptoms.append(symptom)  # so that the like of this edit fail at once
        if failure.boards not in earlier[:1]:
            self.halves.append(_Half(edit.weight * len(self.screen.cases) ** 2, source, [symptom]))
        return None
