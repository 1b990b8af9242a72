"""The islands, with the scan for unseen land left to `bytearray.find`."""

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood.field import SLICE, Field
from pysolvers.puzzles.islands.puzzle import Chart


def search(chart: Chart) -> Search[Result]:
    field = Field(chart)
    unseen, island, stride = field.flags(b"1"), field.numbers(), field.stride
    count = largest = first = taken = 0
    while (first := unseen.find(True, first)) >= 0:
        count, before, stack = count + 1, taken, [first]
        unseen[first] = False
        while stack:
            island[place := stack.pop()] = count
            for near in place - stride, place - 1, place + 1, place + stride:
                if unseen[near]:
                    unseen[near] = False
                    stack.append(near)
            if (taken := taken + 1) % SLICE == 0:
                yield None
        largest = max(largest, taken - before)
    return PlainResult((count, largest), True, lambda: {"island": field.layer(island)})
