"""All the cells that one count of walls reaches, and then all those of the next."""

from __future__ import annotations

from array import array
from functools import partial

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood.field import SLICE, Field
from pysolvers.puzzles.tunnel.puzzle import WALL, Mine


def search(mine: Mine) -> Search[Result]:
    field = Field(mine)
    unseen, letters, stride = bytearray(field.letters), field.letters, field.stride
    broken, came_from, start = field.numbers(), field.numbers(), field.place(0)
    level, count, unseen[start] = [start], 0, False
    while level:
        beyond: list[int] = []
        for taken, place in enumerate(level):
            broken[place] = count
            for near in place - stride, place - 1, place + 1, place + stride:
                if unseen[near]:
                    unseen[near], came_from[near] = False, place
                    (beyond if letters[near] == WALL else level).append(near)
            if taken % SLICE == 0:
                yield None
        level, count = beyond, count + 1
    goal = field.place(len(mine.cells) - 1)
    return PlainResult(broken[goal], True, partial(_layers, field, broken, came_from, goal))


def _layers(field: Field, broken: array[int], came_from: array[int], goal: int) -> dict[str, array[int]]:
    way = [goal]
    while came_from[way[-1]] >= 0:
        way.append(came_from[way[-1]])
    return {"broken": field.layer(broken), "way": array("i", map(field.cell, reversed(way)))}
