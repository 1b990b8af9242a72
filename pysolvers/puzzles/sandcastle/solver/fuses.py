"""Many waves at once, while a single cell falls in each.

A *fuse* is a straight line of cells that can each take one more crack, with nothing beside them that can
fall. Lit at one end, it burns a cell a wave and touches nothing else, so only its length matters. Slices of
the map measure that without a loop over its cells.
"""

from itertools import product

WAYS = [(down, right) for down, right in product((-1, 0, 1), repeat=2) if down or right]

_LONGEST = 4096  # a longer fuse is taken in pieces


class Fuses:
    """Found in the cracks that each cell could take at some earlier time.

    A fuse of that time whose first cell still stands is whole, unless its other end is burning now.
    """

    def __init__(self, cracks_left: list[bytes]) -> None:
        self.stride = len(cracks_left[0]) + 1
        border = bytes(self.stride)
        self.cells = b"\0".join([border, *cracks_left, border])

    def length(self, row: int, column: int, way: tuple[int, int]) -> int:
        """Of the fuse that begins next to this cell, and runs that way."""
        step = way[0] * self.stride + way[1]
        first = (row + 1) * self.stride + column + 1 + step
        length = self._run(b"\1", first, step, _LONGEST)
        for down, right in WAYS:
            if length and abs(side := down * self.stride + right) != abs(step):
                length = self._run(b"\0", first + side, step, length)
        return length

    def _run(self, cracks: bytes, first: int, step: int, most: int) -> int:
        stop = first + most * step
        line = self.cells[first : stop if stop >= 0 else None : step]
        return len(line) - len(line.lstrip(cracks))
