"""A flood that takes a whole distance at a time, with a bit for each cell of the board.

A step always changes a cell's colour on a chessboard. Keeping the two colours apart halves the length of the
numbers, and makes the four neighbours two shifts.
"""

from typing import NamedTuple

from pysolvers.kit.flood import Allowance, digits_of
from pysolvers.kit.grid import Grid

_STEPS_A_TURN = 16
_FEW = 32  # cells that are sooner found one by one than by reading the whole board as a number
_BITS_A_CELL = 4000  # a step over so many takes as long as a plain search's cell
_WORTH = 0.4  # of a cell that is taken: what `field` would have spent on it


class Cells(NamedTuple):
    even: int
    odd: int

    def __bool__(self) -> bool:
        return bool(self.even or self.odd)

    def __or__(self, other: "Cells") -> "Cells":
        return Cells(self.even | other.even, self.odd | other.odd)

    def without(self, other: "Cells") -> "Cells":
        return Cells(self.even & ~other.even, self.odd & ~other.odd)

    def meets(self, other: "Cells") -> bool:
        return bool(self.even & other.even or self.odd & other.odd)


def cells_of(grid: Grid, letters: bytes) -> Cells:
    stride = _stride(grid)
    if len(letters) == 1 and grid.cells.count(letters) <= _FEW:
        colours = [0, 0]
        for row, column in (divmod(cell, grid.width) for cell in grid.find_all(letters[0])):
            bit, colour = divmod((row + 1) * stride + column, 2)
            colours[colour] |= 1 << bit
        return Cells(*colours)
    digits = digits_of(grid, letters).bordered(b"0", stride)
    return Cells(int(digits[::2][::-1], 2), int(digits[1::2][::-1], 2))


def _stride(grid: Grid) -> int:
    return grid.width + 1 | 1


class Rings:
    """Fronts that take free cells, which are then free no more."""

    def __init__(self, grid: Grid, free: bytes, allowance: Allowance) -> None:
        self.free, self.allowance = cells_of(grid, free), allowance
        self._half, self._steps = _stride(grid) // 2, 0

    @property
    def is_due_a_rest(self) -> bool:
        return self._steps % _STEPS_A_TURN == 0

    def after(self, front: Cells) -> Cells:
        """The next ring. Raises WindingError once the rings have been too thin to repay their cost."""
        half, free = self._half, self.free
        even = odd = 0
        if front.even:
            two_ways = front.even | front.even << half
            odd = (two_ways | two_ways >> half + 1) & free.odd
        if front.odd:
            two_ways = front.odd | front.odd << half + 1
            even = (two_ways | two_ways >> half) & free.even
        self.free = Cells(free.even ^ even if even else free.even, free.odd ^ odd if odd else free.odd)
        self._steps += 1
        if self._steps % (_STEPS_A_TURN + 1) == 0:  # an odd number, so that two fronts are sampled by turns
            cost = 2 + (even.bit_length() + odd.bit_length() + free.odd.bit_length() / 3) / _BITS_A_CELL
            self.allowance.spend((_STEPS_A_TURN + 1) * (cost - _WORTH * (even.bit_count() + odd.bit_count())))
        return Cells(even, odd)
