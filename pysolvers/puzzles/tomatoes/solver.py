"""The tomatoes, a whole day at a time. A border of empty cells saves the tests for the box's edge."""

from __future__ import annotations

from array import array
from functools import partial

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.puzzles.tomatoes.puzzle import RIPE, Box

_SLICE = 20_000  # cells between yields
_IS_UNRIPE = bytes.maketrans(b"01x", b"\1\0\0")


def search(box: Box) -> Search[Result]:
    stride = box.width + 1
    unripe = bytearray(box.bordered(b"x", stride).translate(_IS_UNRIPE))
    ripened = [cell + cell // box.width + stride for cell in box.find_all(RIPE)]
    order, ends = array("i"), array("i")  # the cells as they ripen, and where each day ends among them
    while ripened:
        if len(order) // _SLICE != (len(order) + len(ripened)) // _SLICE:
            yield None
        order.extend(ripened)
        ends.append(len(order))
        yesterday, ripened = ripened, []
        for cell in yesterday:
            for neighbour in cell - stride, cell - 1, cell + 1, cell + stride:
                if unripe[neighbour]:
                    unripe[neighbour] = False
                    ripened.append(neighbour)
    days = -1 if True in unripe else max(len(ends) - 1, 0)
    return PlainResult(days, True, partial(_layers, box, order, ends))


def _layers(box: Box, order: array[int], ends: array[int]) -> dict[str, array[int]]:
    day, stride, start = array("i", [-1]) * len(box.cells), box.width + 1, 0
    for today, end in enumerate(ends):
        for cell in order[start:end]:
            day[cell - cell // stride - box.width] = today
        start = end
    return {"day": day}
