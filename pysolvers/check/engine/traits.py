"""What the boards that a program fails on have in common, measured on the answers seen."""

from collections.abc import Iterable, Sequence

from pysolvers.check.engine.sighting import Sighting
from pysolvers.contract.checking import Trait
from pysolvers.core.board import B
from pysolvers.core.errors import Note

_LEAST_FAILED, _LEAST_PASSED = 2, 5
_CHANCE = 0.02  # the most likely that a trait may be shared by accident
_LONG = 10  # the least answer that is called long


def broken_corners(traits: Iterable[Trait[B]], seen: Sequence[Sighting[B]]) -> list[Trait[B]]:
    """The corner cases that the program got wrong every time, though it does solve other boards."""
    corners = [trait for trait in traits if trait.corner]
    solved = [sighting for sighting in seen if not sighting.wrong]
    if len({sighting.right for sighting in solved}) < 2:
        return []
    failed = [sighting for sighting in seen if sighting.wrong]
    return [
        corner
        for corner in corners
        if any(each.has(corner) for each in failed) and not any(each.has(corner) for each in solved)
    ]


def shared(
    traits: Iterable[Trait[B]], failed: Sequence[Sighting[B]], solved: Sequence[Sighting[B]]
) -> Note | None:
    """The first trait that all these failures have, if that is unlikely to be chance."""
    if len(failed) < _LEAST_FAILED or len(solved) < _LEAST_PASSED:
        return None
    blind = [sighting for sighting in (*failed, *solved) if sighting.independent]
    failures = sum(sighting.wrong for sighting in blind)
    for trait in traits:
        share = sum(sighting.has(trait) for sighting in blind) / max(len(blind), 1)
        if share**failures <= _CHANCE and all(sighting.has(trait) for sighting in failed):
            return trait.note
    least = min(sighting.right if isinstance(sighting.right, int) else 0 for sighting in failed)
    if least >= _LONG and all(isinstance(each.right, int) and each.right < least for each in solved):
        return Note("check.trait_long_answer", least=str(least))
    return None
