"""One cell at a time, once little is falling: a queue of fallen cells that crack their neighbours.

This is the plain queue with everything taken out of its loop. A border saves the tests for the map's
edge, rows and columns are looked up and never computed, and the eight neighbours are written out,
which is a third quicker than a loop over them.
"""

from __future__ import annotations

from array import array
from collections.abc import Generator
from itertools import islice

from pysolvers.sandcastle.bands import DUE

_SLICE = 8000  # cells between yields
_WAVE_ENDS = -1  # queued in place of a row


class Front:
    """Rows and columns count from 0. The border is the last of each, so that -1 finds it too."""

    def __init__(self, stride: int) -> None:
        self.stride = stride
        self.cracks_left: list[list[int]] = []  # 0 where a cell is empty or never falls
        # The queue, which is kept as the record of what fell when.
        self.rows: list[int] = []
        self.columns: list[int] = []

    def add_rows(self, cracks_left: bytes) -> None:
        """Take over a band, and queue its cells that are due."""
        cell, top = -1, len(self.cracks_left)
        while (cell := cracks_left.find(DUE, cell + 1)) >= 0:
            self.rows.append(top + cell // self.stride)
            self.columns.append(cell % self.stride)
        cracks_left = cracks_left.replace(bytes([DUE]), b"\0")
        for start in range(0, len(cracks_left), self.stride):
            self.cracks_left.append(list(cracks_left[start : start + self.stride]))

    def crumble(self) -> Generator[None, None, int]:
        """Returns the number of waves in which something falls."""
        grid, rows, columns = [*self.cracks_left, [0] * self.stride], self.rows, self.columns
        lines = [(row - 1, grid[row - 1], grid[row], grid[row + 1], row + 1) for row in range(len(grid) - 1)]
        sides = [(column - 1, column + 1) for column in range(self.stride)]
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
                up, above, level, below, down = lines[row]
                left, right = sides[column]
                if above[left]:
                    above[left] = cracks = above[left] - 1
                    if not cracks:
                        rows.append(up)
                        columns.append(left)
                if above[column]:
                    above[column] = cracks = above[column] - 1
                    if not cracks:
                        rows.append(up)
                        columns.append(column)
                if above[right]:
                    above[right] = cracks = above[right] - 1
                    if not cracks:
                        rows.append(up)
                        columns.append(right)
                if level[left]:
                    level[left] = cracks = level[left] - 1
                    if not cracks:
                        rows.append(row)
                        columns.append(left)
                if level[right]:
                    level[right] = cracks = level[right] - 1
                    if not cracks:
                        rows.append(row)
                        columns.append(right)
                if below[left]:
                    below[left] = cracks = below[left] - 1
                    if not cracks:
                        rows.append(down)
                        columns.append(left)
                if below[column]:
                    below[column] = cracks = below[column] - 1
                    if not cracks:
                        rows.append(down)
                        columns.append(column)
                if below[right]:
                    below[right] = cracks = below[right] - 1
                    if not cracks:
                        rows.append(down)
                        columns.append(right)
            yield None

    def mark(self, falls: array[int], first_wave: int) -> None:
        """Write the wave of each fallen cell on a map without a border."""
        wave, width = first_wave, self.stride - 1
        for row, column in zip(self.rows, self.columns, strict=True):
            if row == _WAVE_ENDS:
                wave += 1
            else:
                falls[row * width + column] = wave
