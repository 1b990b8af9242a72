"""One cell at a time, once little is falling: a queue of fallen cells that crack their neighbours.

This is the plain queue with everything taken out of its loop. A border saves the tests for the map's
edge, rows and columns are looked up and never computed, and a row's three neighbours are written out.
"""

from __future__ import annotations

from array import array
from collections.abc import Generator
from itertools import islice

from pysolvers.puzzles.sandcastle.solver.bitboard import DUE
from pysolvers.puzzles.sandcastle.solver.fuses import WAYS, Fuses

_SLICE = 8000  # cells between yields
_WAVE_ENDS = -1  # queued in place of a row; its column is the number of waves that a fuse then takes
_WAVES_BETWEEN_LOOKS = 32  # for a fuse


class FallQueue:
    """Rows and columns count from 0. The border is the last of each, so that -1 finds it too."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.taken_over: list[bytes] = []
        self.cracks_left: list[list[int]] = []  # 0 where a cell is empty or never falls
        # The queue, which is kept as the record of what fell when.
        self.rows: list[int] = []
        self.columns: list[int] = []
        self.burnt: list[range] = []  # each fuse's cells, in place of which the queue has the next one

    def add_row(self, cracks_left: bytes) -> None:
        """Take over the next row, and queue its cells that are due."""
        row, line, column = len(self.cracks_left), list(cracks_left + b"\0"), -1
        self.taken_over.append(cracks_left)
        self.cracks_left.append(line)
        while (column := cracks_left.find(DUE, column + 1)) >= 0:
            line[column] = 0
            self.rows.append(row)
            self.columns.append(column)

    def crumble(self) -> Generator[None, None, int]:
        """Returns the number of waves in which something falls."""
        grid, rows, columns = [*self.cracks_left, [0] * (self.width + 1)], self.rows, self.columns
        lines = [[(near, grid[near]) for near in (row - 1, row, row + 1)] for row in range(len(grid) - 1)]
        sides = [(column - 1, column + 1) for column in range(self.width)]
        if not rows:
            return 0
        rows.append(_WAVE_ENDS)
        columns.append(0)
        queue, waves, fuses = zip(rows, columns, strict=True), 0, Fuses(self.taken_over)
        while True:
            for row, column in islice(queue, _SLICE):
                if row == _WAVE_ENDS:
                    waves += 1
                    if rows[-1] == _WAVE_ENDS:
                        return waves + sum(map(len, self.burnt))
                    if not waves % _WAVES_BETWEEN_LOOKS and rows[-2] == _WAVE_ENDS:
                        self._burn(grid, fuses)
                    rows.append(_WAVE_ENDS)
                    columns.append(0)
                    continue
                left, right = sides[column]
                for near_row, line in lines[row]:
                    if line[left]:
                        line[left] = cracks = line[left] - 1
                        if not cracks:
                            rows.append(near_row)
                            columns.append(left)
                    if line[column]:
                        line[column] = cracks = line[column] - 1
                        if not cracks:
                            rows.append(near_row)
                            columns.append(column)
                    if line[right]:
                        line[right] = cracks = line[right] - 1
                        if not cracks:
                            rows.append(near_row)
                            columns.append(right)
            yield None

    def _burn(self, grid: list[list[int]], fuses: Fuses) -> None:
        """If the wave's only cell lights a fuse and cracks nothing else, go on from that fuse's last cell."""
        row, column = self.rows[-1], self.columns[-1]
        ways = [(down, right) for down, right in WAYS if grid[row + down][column + right]]
        if len(ways) != 1 or not (length := fuses.length(row, column, ways[0])):
            return
        [(down, right)] = ways
        for along in length - 1, length:  # nothing will look at the others
            grid[row + along * down][column + along * right] = 0
        self.rows[-1] = row + length * down
        self.columns[-2:] = length, column + length * right
        first, step = row * self.width + column, down * self.width + right
        self.burnt.append(range(first, first + length * step, step))

    def mark(self, falls: array[int], first_wave: int) -> None:
        """Write the wave of each fallen cell on a map without a border."""
        wave, width, burnt = first_wave, self.width, iter(self.burnt)
        for row, column in zip(self.rows, self.columns, strict=True):
            if row != _WAVE_ENDS:
                falls[row * width + column] = wave
                continue
            wave += 1
            if column:
                fuse = next(burnt)
                falls[fuse.start : fuse.stop : fuse.step] = array("i", range(wave, wave + column))
                wave += column
