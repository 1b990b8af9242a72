"""Ways through a grid, for pictures and for shapes. No answer depends on them."""

from collections.abc import Sequence

from pysolvers.core.work import UNSET
from pysolvers.kit.grid import Grid


def distances(grid: Grid, start: int, floor: int) -> list[int]:
    """Over cells of that letter; -1 where there is no way."""
    far, queue = [UNSET] * len(grid.cells), [start]
    far[start] = 0
    for cell in queue:
        for near in grid.beside(cell):
            if grid.cells[near] == floor and far[near] == UNSET:
                far[near] = far[cell] + 1
                queue.append(near)
    return far


def way_back(grid: Grid, distance: Sequence[int], end: int) -> list[int]:
    """The cells by which a search came to `end`, from its start."""
    way = [end]
    for far in reversed(range(distance[end])):
        way += [cell for cell in grid.beside(way[-1]) if distance[cell] == far][:1]
    return way[::-1]
