"""The shark's hunt, with the whole sea as the bits of one number. The lowest bit is the topmost, leftmost."""

from __future__ import annotations

from array import array
from functools import partial

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood import digits_of
from pysolvers.kit.flood.field import Field
from pysolvers.puzzles.shark.puzzle import Sea


def search(sea: Sea) -> Search[Result]:
    stride = sea.width + 1

    def bits(letters: bytes) -> int:
        return int(digits_of(sea, letters).bordered(b"0", stride)[::-1], 2)

    def beside(cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << stride | cells >> stride

    shark, prey, free = bits(b"9"), bits(b"1"), bits(b"0129")
    route, meals, size, hunger = [shark.bit_length() - 1], list[int](), 2, 2
    while True:
        rings, unseen = [shark], free ^ shark
        while rings[-1] and not rings[-1] & prey:
            rings.append(beside(rings[-1]) & unseen)
            unseen ^= rings[-1]
        if not rings[-1]:
            return PlainResult(len(route) - 1, True, partial(_layers, Field(sea), route, meals))
        way = [shark := _lowest(rings[-1] & prey)]
        for ring in rings[-2:0:-1]:
            way.append(_lowest(beside(way[-1]) & ring))
        route += (cell.bit_length() - 1 for cell in reversed(way))
        meals.append(route[-1])
        prey, hunger = prey ^ shark, hunger - 1
        if not hunger:
            prey |= bits(b"%d" % size) if size <= 6 else 0
            size = hunger = size + 1
            free |= bits(b"%d" % size) if size <= 6 else 0
        yield None


def _lowest(cells: int) -> int:
    return cells & -cells


def _layers(field: Field, route: list[int], meals: list[int]) -> dict[str, array[int]]:
    meal = field.numbers()
    for number, place in enumerate(meals, 1):
        meal[place] = number
    return {"route": array("i", map(field.cell, route)), "meal": field.layer(meal)}
