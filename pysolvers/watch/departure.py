"""The first wrong write: where a variable that is one of our layers, on boards that pass, departs from it.

Nothing is assumed of a variable. Each way in which it could be a layer is tried on the passing boards, and
only what held there is held against it on the failing one.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pysolvers.watch.layout import LAYERS
from pysolvers.watch.likeness import Comparison, Likeness, Trial, Wrong, compare, likenesses
from pysolvers.watch.writes import searches

LEAST_BOARDS = 4
# A faulty program may reach the right answer from a wrong table, so some passing boards may disagree. But
# then it must depart on every board that fails, and on too many for chance: a departure may be harmless.
LEAST_SHARE, CHANCE = 0.5, 0.01


class Samples(NamedTuple):
    passing: list[Trial]
    failing: list[Trial]  # with a wrong answer


class Finding(NamedTuple):
    variable: int
    likeness: Likeness
    agreed: int  # of the passing boards that could tell
    boards: int
    wrong: Wrong | None  # None if it agrees on the failing board too


def first_wrong_write(failing: Trial, samples: Samples) -> Finding | None:
    """The earliest wrong write of any variable, or else a missing one, or else numbers that are all right."""
    layers = [number for number, layout in failing.run.layouts.items() if layout.kind in LAYERS]
    findings = filter(None, (_finding(variable, failing, samples) for variable in layers))

    def rank(finding: Finding) -> tuple[int, int]:
        if finding.wrong and finding.wrong.event:
            return 0, finding.wrong.event.number
        return 1 if finding.wrong else 2, finding.likeness.shift is None

    return min(findings, key=rank, default=None)


def _borne_out(variable: int, failing: Trial, samples: Samples) -> Iterator[tuple[Finding, bool]]:
    """Each likeness that the samples bear out, and whether the variable has all of our layer in them."""
    passed, failed = (
        [(trial, searches(trial.run, variable)) for trial in trials if variable in trial.run.layouts]
        for trials in samples
    )
    for likeness in likenesses([failing, *samples.passing]):
        told = [each for each in (compare(likeness, *sample) for sample in passed) if each.telling]
        others = [compare(likeness, *sample) for sample in failed]
        # A search that stops sooner than ours still has our numbers. But any few marks lie within a layer.
        for is_equal in (True,) if likeness.shift is None else (True, False):
            agreed = sum(not _departs(each, is_equal) for each in told)
            share = agreed / max(len(told), 1)
            foretells = (
                all(_departs(each, is_equal) for each in others) and (1 - share) ** len(others) <= CHANCE
            )
            if agreed >= LEAST_BOARDS and (share == 1 or (share >= LEAST_SHARE and foretells)):
                yield Finding(variable, likeness, agreed, len(told), None), is_equal
                break


def _departs(comparison: Comparison, by_omission_too: bool) -> bool:
    return bool(comparison.wrong or (by_omission_too and comparison.missing))


def _finding(variable: int, failing: Trial, samples: Samples) -> Finding | None:
    candidates = list(_borne_out(variable, failing, samples))
    # Numbers say more than marks, and all writes more than the last. Rivals of one rank must agree.
    rivals = [each for each in candidates if each[0].likeness.shift is not None] or candidates
    best = max((finding.agreed / finding.boards for finding, _ in rivals), default=0)
    rivals = [each for each in rivals if each[0].agreed / each[0].boards == best]
    rivals = [each for each in rivals if not each[0].likeness.lasting] or rivals
    theirs, finished = searches(failing.run, variable), failing.run.ending == "finished"
    found = []
    for finding, is_equal in rivals:
        here = compare(finding.likeness, failing, theirs)
        if here.wrong and (finished or not finding.likeness.lasting):
            found.append(finding._replace(wrong=here.wrong[0]))
        elif finished and is_equal and here.missing:
            found.append(finding._replace(wrong=here.missing[0]))
        elif finished and is_equal and here.compared and here.paired and finding.likeness.shift is not None:
            found.append(finding)
        else:
            return None
    return found[0] if len({finding.wrong for finding in found}) == 1 else None
