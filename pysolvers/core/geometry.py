"""Neighbours on a grid of flat cells."""


def beside(cell: int, width: int, height: int) -> list[int]:
    """The cells above, left of, right of and below this one that are on the grid.

    >>> beside(0, 3, 3)
    [1, 3]
    """
    row, column = divmod(cell, width)
    cells = []
    if row > 0:
        cells.append(cell - width)
    if column > 0:
        cells.append(cell - 1)
    if column < width - 1:
        cells.append(cell + 1)
    if row < height - 1:
        cells.append(cell + width)
    return cells


def around(cell: int, width: int, height: int) -> list[int]:
    """The up to eight cells that touch this one by a side or a corner.

    >>> around(0, 3, 3)
    [1, 3, 4]
    """
    row, column = divmod(cell, width)
    if 0 < row < height - 1 and 0 < column < width - 1:
        up, down = cell - width, cell + width
        return [up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1]
    rows = range(max(row - 1, 0), min(row + 2, height))
    columns = range(max(column - 1, 0), min(column + 2, width))
    return [r * width + c for r in rows for c in columns if (r, c) != (row, column)]


def rim(width: int, height: int) -> set[int]:
    """The cells of the outer ring."""
    cells = range(width * height)
    return {*cells[:width], *cells[-width:], *cells[::width], *cells[width - 1 :: width]}


def position(cell: int, width: int) -> dict[str, int]:
    """A cell's row and column as people count them, from 1, for a message."""
    return {"row": cell // width + 1, "column": cell % width + 1}
