"""A room. Its *spots* are the tiles that matter: spot 0 is the start, then the dirt in reading order."""

from functools import cached_property

from pysolvers.core.errors import InputError, Note
from pysolvers.core.geometry import beside, position
from pysolvers.core.grid import Grid

FLOOR, DIRT, FURNITURE, ROBOT = b".*xo"
OPEN_AS_BINARY = bytes.maketrans(b".*ox", b"1110")  # a digit for each tile: 1 where the robot can stand
MAX_SIDE = 320
MAX_DIRT = 300


class Room(Grid):
    puzzle = "robot"
    letters = b".*xo"

    @cached_property
    def spots(self) -> list[int]:
        return [self.cells.index(ROBOT), *self.find_all(DIRT)]

    def find_all(self, letter: int) -> list[int]:
        found, cell = [], -1
        while (cell := self.cells.find(letter, cell + 1)) >= 0:
            found.append(cell)
        return found

    def steps_from(self, cell: int) -> list[int]:
        """The tiles that the robot can step to."""
        return [tile for tile in beside(cell, self.width, self.height) if self.cells[tile] != FURNITURE]

    def walled(self, stride: int) -> bytes:
        """The tiles inside furniture: a row of it above and below, and each row filled up to `stride`."""
        cells, width = self.cells, self.width
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        return (b"x" * (stride - width)).join([b"x" * width, *rows, b"x" * stride])

    def fault(self) -> tuple[Note, int] | None:
        """Why this room cannot be solved, and the cell to blame."""
        robots = self.find_all(ROBOT)
        if not robots:
            return Note("error.no_robot"), 0
        if len(robots) > 1:
            return Note("error.second_robot", **position(robots[1], self.width)), robots[1]
        if (dirt := self.cells.count(DIRT)) > MAX_DIRT:
            return Note("error.too_much_dirt", found=dirt, limit=MAX_DIRT), self.spots[MAX_DIRT + 1]
        return None

    def validate(self) -> None:
        if fault := self.fault():
            raise InputError(fault[0])
