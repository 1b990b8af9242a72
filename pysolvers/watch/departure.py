"""The first wrong write: where a variable that is one of our layers, on boards that pass, departs from it.

Nothing is assumed of a variable. Each way in which it could be a layer is tried on the passing boards, and
only what held there is held against it on the failing one.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pysolvers.watch.layout import LAYERS
from pysolvers.watch.likeness import Likeness, Trial, Wrong, compare, likenesses
from pysolvers.watch.writes import searches

LEAST_BOARDS = 4
# A faulty program may reach the right answer from a wrong table, so a few passing boards may disagree.
LEAST_SHARE = 0.8


class Finding(NamedTuple):
    variable: int
    likeness: Likeness
    agreed: int  # of the passing boards that could tell
    boards: int
    wrong: Wrong | None  # None if it agrees on the failing board too


def first_wrong_write(failing: Trial, passing: Sequence[Trial]) -> Finding | None:
    """The earliest wrong write of any variable, or else a missing one, or else numbers that are all right."""
    layers = [number for number, layout in failing.run.layouts.items() if layout.kind in LAYERS]
    findings = filter(None, (_finding(variable, failing, passing) for variable in layers))

    def rank(finding: Finding) -> tuple[int, int]:
        if finding.wrong and finding.wrong.event:
            return 0, finding.wrong.event.number
        return 1 if finding.wrong else 2, finding.likeness.shift is None

    return min(findings, key=rank, default=None)


def _borne_out(variable: int, failing: Trial, passing: Sequence[Trial]) -> Iterator[tuple[Finding, bool]]:
    """Each likeness that the passing boards bear out, and whether the variable has all of our layer there."""
    samples = [(trial, searches(trial.run, variable)) for trial in passing if variable in trial.run.layouts]
    for likeness in likenesses([failing, *passing]):
        told = [each for each in (compare(likeness, *sample) for sample in samples) if each.telling]
        agreeing = [each for each in told if not each.wrong]
        complete = [each for each in agreeing if not each.missing]
        agreed = len(complete if likeness.shift is None else agreeing)  # any few marks lie within a layer
        if agreed >= max(LEAST_BOARDS, LEAST_SHARE * len(told)):
            yield (
                Finding(variable, likeness, agreed, len(told), None),
                len(complete) >= LEAST_SHARE * len(told),
            )


def _finding(variable: int, failing: Trial, passing: Sequence[Trial]) -> Finding | None:
    candidates = list(_borne_out(variable, failing, passing))
    # Numbers say more than marks, and all writes more than the last. Rivals of one rank must agree.
    rivals = [each for each in candidates if each[0].likeness.shift is not None] or candidates
    best = max((finding.agreed / finding.boards for finding, _ in rivals), default=0)
    rivals = [each for each in rivals if each[0].agreed / each[0].boards == best]
    rivals = [each for each in rivals if not each[0].likeness.lasting] or rivals
    theirs, finished = searches(failing.run, variable), failing.run.ending == "finished"
    found = []
    for finding, is_complete in rivals:
        here = compare(finding.likeness, failing, theirs)
        if here.wrong and (finished or not finding.likeness.lasting):
            found.append(finding._replace(wrong=here.wrong[0]))
        elif finished and is_complete and here.missing:
            found.append(finding._replace(wrong=here.missing[0]))
        elif (
            finished and is_complete and here.compared and here.paired and finding.likeness.shift is not None
        ):
            found.append(finding)
        else:
            return None
    return found[0] if len({finding.wrong for finding in found}) == 1 else None
