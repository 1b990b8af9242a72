"""Ways to make any grid simpler, boldest first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, zip_longest

from pysolvers.check.engine.chunks import chunks
from pysolvers.kit import keys
from pysolvers.kit.grid import G, Grid

_MOST_CELLS_ONE_BY_ONE = 2500
_MOST_SIDE_EVERY_PAIR = 10


def weight(grid: Grid) -> tuple[int, ...]:
    """Its cells, those that are not blank, its parameters, its tiles' ranks, and their places."""
    letters = grid.letters()
    counts = [grid.cells.count(letter) for letter in letters]
    places = sum(filled(grid))
    return (
        len(grid.cells),
        sum(counts[1:]),
        sum(grid.values),
        sum(map(int.__mul__, counts, range(len(counts)))),
        places,
    )


def simpler(grid: G) -> Iterator[G]:
    """Some may be drafts, or out of a judge's bounds."""
    blank, *others = grid.letters()
    yield from _without_lines(grid)
    for index, parameter in enumerate(grid.parameters):
        now = grid.values[index]
        fewer_keys = (now ^ bit for bit in keys.BITS.values() if now & bit)
        for value in fewer_keys if parameter.is_keys else range(parameter.least, now):
            yield replace(grid, values=(*grid.values[:index], value, *grid.values[index + 1 :]))
    for letter in others:
        cells = grid.find_all(letter)
        for cut in chunks(len(cells)):
            yield grid.painted(cells[cut.start : cut.stop], blank)
    for cell in filled(grid):
        for letter in others[: others.index(grid.cells[cell])]:
            yield grid.painted([cell], letter)
    # Moving up or left can free a row or a column to be dropped.
    for cell in filled(grid):
        for nearer in grid.beside(cell):
            if nearer < cell and grid.cells[nearer] == blank:
                yield grid.painted([cell], blank).painted([nearer], grid.cells[cell])


def filled(grid: Grid) -> list[int]:
    """The cells that are not blank, if the grid is small enough to be worked on cell by cell."""
    blank = grid.letters()[0]
    small = len(grid.cells) <= _MOST_CELLS_ONE_BY_ONE
    return [cell for cell, letter in enumerate(grid.cells if small else b"") if letter != blank]


def _without_lines(grid: G) -> Iterator[G]:
    """Less some rows or some columns, by turns, the widest cuts first. A square loses as many of each."""

    def lower(rows: list[str], cut: range) -> list[str]:
        return rows[: cut.start] + rows[cut.stop :]

    def narrower(rows: list[str], cut: range) -> list[str]:
        return [row[: cut.start] + row[cut.stop :] for row in rows]

    def paired(a: range, b: range) -> bool:
        """A large square has more pairs of cuts than there are runs to try them."""
        at_edges = all(cut.start == 0 or cut.stop == grid.width for cut in (a, b))
        return len(a) == len(b) and (grid.width <= _MOST_SIDE_EVERY_PAIR or a == b or at_edges)

    rows = grid.rows()
    down, across = list(chunks(grid.height)), list(chunks(grid.width))
    left: Iterator[list[str]]
    if grid.square:
        left = (narrower(lower(rows, a), b) for a in down for b in across if paired(a, b))
    else:
        turns = zip_longest(
            (lower(rows, cut) for cut in down), (narrower(rows, cut) for cut in across), fillvalue=list[str]()
        )
        left = chain.from_iterable(turns)
    return (grid.with_rows(each) for each in left if each and each[0])
