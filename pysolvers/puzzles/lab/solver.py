"""All choices of the last two walls at once: each cell has a number with a bit for each such pair."""

from __future__ import annotations

from array import array
from functools import partial

from pysolvers.core.clock import outcome
from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood.field import Field
from pysolvers.puzzles.lab.puzzle import EMPTY, NEW_WALLS, VIRUS, Lab


def search(lab: Lab) -> Search[Result]:
    field = Field(lab)
    empty = field.places(EMPTY)
    most, best = 0, empty[:NEW_WALLS]
    for first in range(len(empty) - 2):
        clean, second, third = _best_pair(field, empty[:first], empty[first + 1 :])
        if clean > most:
            most, best = clean, [empty[first], second, third]
        yield None
    return PlainResult(most, True, partial(layers_with, field, best))


def _best_pair(field: Field, earlier: list[int], later: list[int]) -> tuple[int, int, int]:
    """The pair of the `later` places with indexes a < b is bit `a * count + b`."""
    count = len(later)
    row, column = (1 << count) - 1, sum(1 << a * count for a in range(count))
    pairs = sum((row >> a + 1) << a + 1 + a * count for a in range(count))
    free = dict.fromkeys(earlier, pairs)
    free |= {place: pairs & ~(row << index * count | column << index) for index, place in enumerate(later)}
    infected, stride = [pairs * (letter == VIRUS) for letter in field.letters], field.stride
    order, is_spreading = [*free], True
    while is_spreading:
        is_spreading = False
        for place in order:
            near = (
                infected[place - stride]
                | infected[place - 1]
                | infected[place + 1]
                | infected[place + stride]
            )
            if (now := near & free[place]) != infected[place]:
                infected[place], is_spreading = now, True
        order.reverse()
    clean, best = _most_often([free[place] ^ infected[place] for place in order], pairs)
    second, third = divmod((best & -best).bit_length() - 1, count)
    return clean, later[second], later[third]


def _most_often(sets: list[int], among: int) -> tuple[int, int]:
    """How many of the sets a bit can be in, and the bits that are. All are counted at once, in binary."""
    digits = [0] * len(sets).bit_length()
    for carry in sets:
        for place, digit in enumerate(digits):
            digits[place], carry = digit ^ carry, digit & carry
            if not carry:
                break
    most = 0
    for digit in reversed(digits):
        most, among = (2 * most + 1, among & digit) if among & digit else (2 * most, among)
    return most, among


def layers_with(field: Field, walls: list[int]) -> dict[str, array[int]]:
    free, built = field.flags(b"0"), field.numbers()
    for number, wall in enumerate(walls, 1):
        free[wall], built[wall] = False, number
    spread = outcome(field.flood(free, field.sources(VIRUS)))
    return {"built": field.layer(built), "spread": field.layer(spread)}
