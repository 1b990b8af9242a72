"""The shortest way out. A key that opens no door is left lying, which halves the states."""

from __future__ import annotations

from array import array
from functools import partial

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood.field import BORDER, SLICE, Field
from pysolvers.kit.keys import GIVES, NEEDS
from pysolvers.puzzles.keys.puzzle import EXIT, START, WALL, Dungeon


def search(dungeon: Dungeon) -> Search[Result]:
    field = Field(dungeon)
    size, stride, letters = len(field.letters), field.stride, field.letters
    wanted = sum({NEEDS[letter] for letter in {*letters}})
    # A state is `keys * size + place`. What each is: 0 closed or seen, 1 plain, 2 an exit, or 2 + a new key.
    kinds = bytearray().join(letters.translate(_table(keys, wanted)) for keys in range(wanted + 1))
    [start] = field.places(START)
    states, parents, kinds[start] = [start], [0], 0
    for index, state in enumerate(states):
        for near in state - stride, state - 1, state + 1, state + stride:
            if kind := kinds[near]:
                kinds[near] = 0
                if kind > 2:
                    near += (kind - 2) * size
                    if not kinds[near]:
                        continue
                    kinds[near] = 0
                states.append(near)
                parents.append(index)
                if kind == 2:
                    way = _way(field, states, parents)
                    return PlainResult(len(way) - 1, True, partial(dict, way=way))
        if index % SLICE == 0:
            yield None
    return PlainResult(-1, True, partial(_reach, field, states))


def _table(keys: int, wanted: int) -> bytearray:
    table = bytearray(b"\1" * 256)
    table[BORDER], table[WALL], table[EXIT] = 0, 0, 2
    for key in b"abcdef":
        table[key - 32] = bool(GIVES[key] & keys)
        if GIVES[key] & wanted & ~keys:
            table[key] = 2 + GIVES[key]
    return table


def _way(field: Field, states: list[int], parents: list[int]) -> array[int]:
    way = [len(states) - 1]
    while way[-1]:
        way.append(parents[way[-1]])
    return array("i", (field.cell(states[index] % len(field.letters)) for index in reversed(way)))


def _reach(field: Field, states: list[int]) -> dict[str, array[int]]:
    reached = field.numbers()
    for state in states:
        reached[state % len(field.letters)] = 0
    return {"reached": field.layer(reached)}
