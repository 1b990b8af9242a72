"""Decides which variables are about the board's cells, and by which layout.

A failing board is too small to tell: on 2 by 2, a table of four directions has the board's shape. So the
program is surveyed on several larger boards, and each layout is scored by how unlikely its fit is to be
chance, as a natural logarithm. An array's sides may follow the board's; and the cells that a variable names
may keep to a region, such as the tiles that are no walls, or the cells of a variable that is already placed.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from math import log
from typing import NamedTuple

from pysolvers.watch.layout import LAYERS, OFF_BOARD, Layout
from pysolvers.watch.reports import Index, Sighting

MOST_DRAWN = 12

_CONVINCING = 10
_FOR_SIDES, _FOR_EXACT_SIDES = 7, 12
_FOR_ROW_FIRST = 2
_FOR_SAME_CELLS, _FOR_FAR_EDGES = 6, 3  # on one board
_CLEAR_LEAD = 3
_STRAYS = 0.05  # the share of a region's variable that a faulty program puts outside it
_MOST_SPARE = 10


class Surveyed(NamedTuple):
    width: int
    height: int
    regions: list[set[int]]
    sightings: Mapping[str, Sighting]


Seen = list[tuple[Surveyed, Sighting]]  # one variable, on each board on which it turned up


def placed(surveys: Sequence[Surveyed]) -> dict[str, Layout]:
    """In the order in which the program first had them."""
    names = list(dict.fromkeys(name for survey in surveys for name in survey.sightings))
    found: dict[str, Layout] = {}
    for name in names * 2:  # one that is placed may vouch for an earlier one
        seen = [(survey, survey.sightings[name]) for survey in surveys if name in survey.sightings]
        if name not in found and len(found) < MOST_DRAWN and (best := _best(seen)):
            found[name] = best
            for survey, sighting in seen:
                cells = {best.cell(index, survey.width, survey.height) for index in _marks(best, sighting)}
                survey.regions.append(cells - {OFF_BOARD})
    return {name: found[name] for name in names if name in found}


def _best(seen: Seen) -> Layout | None:
    priors = dict((*_as_an_array(seen), *_as_a_collection(seen)))
    scores = {
        layout: prior + sum(_evidence(layout, *each) for each in seen) for layout, prior in priors.items()
    }
    ranked = sorted(scores, key=lambda layout: -scores[layout])
    if ranked and scores[ranked[0]] >= _CONVINCING:
        return ranked[0]
    # Its sides show that it is the board with a border, and leave only the question on which side that lies.
    bordered = [layout for layout in ranked if priors[layout] >= _FOR_SIDES and layout.row <= layout.column]
    is_clear = bordered and all(scores[bordered[0]] >= scores[rival] + _CLEAR_LEAD for rival in bordered[1:])
    return bordered[0] if is_clear and len(seen) > 1 else None


def _layouts(kind: str, numbers: int) -> Iterator[Layout]:
    """The commoner come first, and so win a tie."""
    for row, column in permutations(range(numbers), 2):
        if abs(row - column) == 1 and (kind not in LAYERS or numbers <= 3):
            firsts = ((0, 0), (1, 1), (1, 0), (0, 1)) if kind == "array" else ((0, 0), (1, 1))
            yield from (Layout(kind, numbers, row, column, *first) for first in firsts)
    for at, (spare, first) in product(range(numbers), ((0, 0), (2, 1), (1, 0), (1, 1))):
        if kind not in LAYERS or numbers <= 2:
            yield Layout(kind, numbers, at, at, first, first, spare)


def _prior(layout: Layout) -> float:
    return _FOR_ROW_FIRST * (layout.row < layout.column)


def _as_an_array(seen: Seen) -> Iterator[tuple[Layout, float]]:
    """A run that crashed may have left it half built, so most boards will do."""
    [(depth, _)] = Counter(len(sighting.sides) for _, sighting in seen).most_common(1)
    for layout in _layouts("array", depth):
        slacks = [_slack(layout, survey, each.sides) for survey, each in seen if len(each.sides) == depth]
        [(slack, count)] = Counter(slacks).most_common(1)
        spare = 1 if layout.row == layout.column else _MOST_SPARE
        if min(slack) >= 0 and max(slack) <= spare and 2 * count > len(seen):
            exact = (
                slack == (0, 0) and layout.row <= layout.column and not layout.first_row + layout.first_column
            )
            yield layout, _prior(layout) + (_FOR_EXACT_SIDES if exact and count > 1 else _FOR_SIDES)
        elif min(map(min, slacks)) >= 0 and any(each.stored for _, each in seen):  # made for any board
            yield layout, _prior(layout)


def _slack(layout: Layout, survey: Surveyed, sides: Index) -> tuple[int, int]:
    """How much longer its sides are than the board needs."""
    rows, columns = survey.height + layout.first_row, survey.width + layout.first_column
    if layout.row != layout.column:
        return sides[layout.row] - rows, sides[layout.column] - columns
    whole_rows, rest = divmod(sides[layout.row], survey.width + layout.spare)
    return whole_rows - rows, rest


def _as_a_collection(seen: Seen) -> Iterator[tuple[Layout, float]]:
    lengths = Counter(len(entry) for _, sighting in seen for entry in sighting.entries)
    uses = {use for _, sighting in seen for use in sighting.uses}
    kind = "keys" if seen[0][1].keyed else _order(uses)
    for numbers, _ in lengths.most_common(1):
        yield from ((layout, _prior(layout)) for layout in _layouts(kind, numbers))


def _order(uses: set[str]) -> str:
    if uses & {"heappush", "heappop"}:
        return "heap"
    takes = uses & {"pop", "popleft", "remove"}
    if takes == {"popleft"}:
        return "queue"
    return "stack" if takes == {"pop"} and "appendleft" not in uses else "list"


def _marks(layout: Layout, sighting: Sighting) -> list[Index]:
    marks = sighting.stored or sighting.unusual if layout.kind == "array" else sighting.entries
    return [index for index in marks if len(index) == layout.numbers]


def _evidence(layout: Layout, survey: Surveyed, sighting: Sighting) -> float:
    width, height = survey.width, survey.height
    positions = {layout.position(index, width) for index in _marks(layout, sighting)}
    inside = {(row, column) for row, column in positions if 0 <= row < height and 0 <= column < width}
    # A border may hold anything, and a search may step just over the edge.
    outside = () if layout.kind == "array" and not sighting.stored else positions - inside
    against = sum(1 if -1 <= row <= height and -1 <= column <= width else 4 for row, column in outside)
    if not inside:
        return -against
    cells = {row * width + column for row, column in inside}
    # Small numbers of any meaning crowd into one corner, so chance is judged within the box that they fill.
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*inside, strict=True))
    box = {row * width + column for row in rows for column in columns}
    edges = _FOR_FAR_EDGES if (rows[-1], columns[-1]) == (height - 1, width - 1) and not outside else 0
    return max(_fit(cells, region, box, len(rows) > 1) for region in survey.regions) + edges - against


def _fit(cells: set[int], region: set[int], box: set[int], is_tall: bool) -> float:
    hits, share = len(cells & region), len(box & region) / len(box)
    same = is_tall and hits >= 0.8 * len(cells | region)
    bonus = min(hits, _FOR_SAME_CELLS) if same else 0
    if not 0 < share < 1 - _STRAYS:
        return bonus
    return bonus + max(
        hits * log((1 - _STRAYS) / share) + (len(cells) - hits) * log(_STRAYS / (1 - share)), 0
    )
