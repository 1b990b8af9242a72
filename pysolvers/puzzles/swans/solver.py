"""The day on which the swans are joined.

Nothing stops the melting, so many days can be melted at once, and the day can be found by halving.
"""

from __future__ import annotations

from array import array
from functools import partial
from itertools import compress

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.core.work import UNSET
from pysolvers.kit.flood import Allowance, Sliced, bits_first
from pysolvers.kit.flood.field import SLICE, Field
from pysolvers.kit.flood.rows import flooded, rows_of
from pysolvers.puzzles.swans.puzzle import SWAN, Lake


def by_bits(lake: Lake, allowance: Allowance) -> Sliced[int]:
    (row, column), (goal_row, goal_column) = (divmod(cell, lake.width) for cell in lake.find_all(SWAN))
    seeds = [(each == row) << column for each in range(lake.height)]

    def joins(water: list[int]) -> Sliced[bool]:
        return bool((yield from flooded(water, seeds, allowance))[goal_row] >> goal_column & 1)

    apart, water, jump, is_halving = 0, rows_of(lake, b".L"), 1, False
    if (yield from joins(water)):
        return 0
    while jump:
        later = _melted(water, lake.width, jump)
        if (yield from joins(later)):
            jump, is_halving = jump // 2, True
        else:
            apart, water = apart + jump, later
            jump = jump if is_halving else apart // 2 + 1
    return apart + 1


def _melted(water: list[int], width: int, days: int) -> list[int]:
    """Right for water that has melted for at least `2 * (days - 1)` days: the shifts then leave no gaps."""
    whole, none = (1 << width) - 1, [0] * days
    rows = zip(water, none + water, water[days:] + none, strict=False)
    return [row | row << days & whole | row >> days | above | below for row, above, below in rows]


def by_cells(lake: Lake) -> Search[Result]:
    """Two queues that go on where they stopped: the melting's, and the first swan's."""
    field = Field(lake)
    ice, unseen, stride = field.flags(b"X"), field.flags(b".XL"), field.stride
    first, second = field.places(SWAN)
    day, days, shore, unseen[first] = field.numbers(), 0, [first], False
    water = yield from _water(field)
    while True:
        swimming, shore = shore, []
        for taken, place in enumerate(swimming):
            for near in place - stride, place - 1, place + 1, place + stride:
                if unseen[near]:
                    unseen[near] = False
                    (shore if ice[near] else swimming).append(near)
            if taken % SLICE == 0:
                yield None
        if not unseen[second]:
            return PlainResult(days, True, partial(_layers, field, day, ice, unseen))
        days, yesterday, water = days + 1, water, []
        for start in range(0, len(yesterday), SLICE):
            for place in yesterday[start : start + SLICE]:
                for near in place - stride, place - 1, place + 1, place + stride:
                    if ice[near]:
                        ice[near], day[near] = False, days
                        water.append(near)
            yield None


def _water(field: Field) -> Sliced[list[int]]:
    wet, places = field.flags(b".L"), list[int]()
    for start in range(0, len(wet), 10 * SLICE):
        places += compress(range(start, start + 10 * SLICE), wet[start : start + 10 * SLICE])
        yield
    return places


def _layers(field: Field, day: array[int], ice: bytearray, unseen: bytearray) -> dict[str, array[int]]:
    reached = array(
        "i", [UNSET if frozen or away else True for frozen, away in zip(ice, unseen, strict=True)]
    )
    return {"day": field.layer(day), "reached": field.layer(reached)}


search = bits_first(by_bits, by_cells, 0.2)
