"""A castle on its beach."""

from pysolvers.core.grid import Grid

EMPTY = ord(".")
MAX_SIDE = 3200

_FIRMNESS = bytes.maketrans(b".123456789", bytes(range(10)))


class Castle(Grid):
    puzzle = "sandcastle"
    letters = b".123456789"

    def firmness(self) -> bytes:
        """Each cell's firmness as a number; 0 where it is empty."""
        return self.cells.translate(_FIRMNESS)
