"""The small edits that are tried on a program. Each module knows one family of slips."""

from itertools import pairwise

from pysolvers.check.mend.edits import (
    blocks,
    constants,
    directions,
    guards,
    habits,
    missing,
    names,
    operators,
)
from pysolvers.check.mend.edits.edit import Change, Clues, Edit
from pysolvers.check.mend.syntax.code import Code

_FAMILIES = (
    *(operators.operators, operators.off_by_one),
    *(constants.numbers, constants.limits, constants.letters, directions.directions),
    *(names.wrong_values, names.wrong_cells, names.exchanged),
    *(blocks.jumps, blocks.branches, blocks.surplus, blocks.misplaced),
    *(missing.marks, missing.counts, missing.resets),
    *(guards.cell_tests, guards.bounds, guards.special_cases),
    habits.python_traps,
)


def edits_of(code: Code, clues: Clues) -> list[Edit]:
    """Each once, with the most weight that any family gave it."""
    found: dict[tuple[Change, ...], Edit] = {}
    for family in _FAMILIES:
        for edit in family(code, clues):
            changes = tuple(each for each in edit.changes if code.source[each.start : each.end] != each.text)
            apart = all(first.end <= second.start for first, second in pairwise(changes))
            if changes and apart and (changes not in found or found[changes].weight < edit.weight):
                found[changes] = edit._replace(changes=changes)
    return [*found.values()]
