"""One cell at a time, once little is falling: a queue of fallen cells that crack their neighbours.

This is the plain queue with everything taken out of its loop. A border saves the tests for the map's
edge, rows and columns are looked up and never computed, and a row's three neighbours are written out.
"""

from __future__ import annotations

from array import array
from collections.abc import Generator
from itertools import islice

from pysolvers.puzzles.sandcastle.solver.bitboard import DUE

_SLICE = 8000  # cells between yields
_WAVE_ENDS = -1  # queued in place of a row


class FallQueue:
    """Rows and columns count from 0. The border is the last of each, so that -1 finds it too."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.cracks_left: list[list[int]] = []  # 0 where a cell is empty or never falls
        # The queue, which is kept as the record of what fell when.
        self.rows: list[int] = []
        self.columns: list[int] = []

    def add_row(self, cracks_left: bytes) -> None:
        """Take over the next row, and queue its cells that are due."""
        row, line, column = len(self.cracks_left), list(cracks_left + b"\0"), -1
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
        queue, waves = zip(rows, columns, strict=True), 0
        while True:
            for row, column in islice(queue, _SLICE):
                if row == _WAVE_ENDS:
                    waves += 1
                    if rows[-1] == _WAVE_ENDS:
                        return waves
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

    def mark(self, falls: array[int], first_wave: int) -> None:
        """Write the wave of each fallen cell on a map without a border."""
        wave, width = first_wave, self.width
        for row, column in zip(self.rows, self.columns, strict=True):
            if row == _WAVE_ENDS:
                wave += 1
            else:
                falls[row * width + column] = wave
