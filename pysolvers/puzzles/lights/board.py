"""A barn. Room 0, top left, is lit, and the walker starts there."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from pysolvers.core.board import Board
from pysolvers.core.errors import InputError, Note
from pysolvers.core.geometry import beside

MAX_SIDE = 1000
MAX_SWITCHES = 1_000_000


@dataclass(frozen=True)
class Barn(Board):
    puzzle = "lights"
    square = True

    width: int
    height: int  # always the same as the width
    numbers: array[int] = field(repr=False, hash=False)  # x, y, a, b of each switch, from 1, as in the text

    @classmethod
    def from_switches(cls, size: int, switches: Iterable[tuple[int, int]]) -> Self:
        """From pairs of the room that has a switch and the room that it lights."""
        numbers = array("H")
        for room, target in switches:
            numbers.extend((room // size + 1, room % size + 1, target // size + 1, target % size + 1))
        return cls(size, size, numbers)

    def switches(self) -> list[tuple[int, int]]:
        size, numbers = self.width, iter(self.numbers)
        fours = zip(numbers, numbers, numbers, numbers, strict=True)
        return [((x - 1) * size + y - 1, (a - 1) * size + b - 1) for x, y, a, b in fours]

    def wires(self) -> dict[int, list[int]]:
        """For each room with switches, the rooms that they light."""
        wires: dict[int, list[int]] = {}
        for room, target in self.switches():
            wires.setdefault(room, []).append(target)
        return wires

    def beside(self, room: int) -> list[int]:
        return beside(room, self.width, self.height)

    def body(self) -> bytes:
        return _little_endian(self.numbers[:]).tobytes()

    @classmethod
    def from_body(cls, width: int, height: int, body: bytes) -> Self:
        if len(body) > 8 * MAX_SWITCHES:
            raise InputError(Note("error.too_many_switches", found=len(body) // 8, limit=MAX_SWITCHES))
        numbers = _little_endian(array("H", body))
        if width != height or len(numbers) % 4 or not all(0 < number <= width for number in set(numbers)):
            raise ValueError("not the switches of a barn of this size")
        return cls(width, height, numbers)


def _little_endian(numbers: array[int]) -> array[int]:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
