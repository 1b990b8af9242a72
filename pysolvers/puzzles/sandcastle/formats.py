"""The sandcastle's dialects: one castle, and numbered castles after a count."""

from dataclasses import replace
from functools import partial

from pysolvers.puzzles.sandcastle.board import MAX_SIDE, Castle
from pysolvers.text.dialect import Dialect, Fit, Framing
from pysolvers.text.grids import GridStyle, read_grid
from pysolvers.text.layout import Layout
from pysolvers.text.source import Line, Source

JUDGE_SIDE = 1000

_STYLE = GridStyle(".0123456789", "..123456789", ". 1 2 3 4 5 6 7 8 9", MAX_SIDE)


def _fit(counted: bool, layout: Layout) -> Fit:
    if layout.counted != counted or not layout.lines:
        return Fit.NONE
    digits, known = layout.count(b"0123456789"), layout.count(b".0123456789")
    strange = len(layout.cells) - known
    if strange > digits or (layout.zero_ended and not layout.spaced):
        return Fit.FAINT if known > strange else Fit.NONE
    if layout.spaced:
        return Fit.TOLERANT if layout.could_be_cells else Fit.FAINT
    as_the_judge_writes = layout.header and b"0" not in layout.cells and strange != digits
    return Fit.EXACT if as_the_judge_writes else Fit.TOLERANT


def _read(source: Source, layout: Layout, header: Line | None) -> Castle:
    rows = read_grid(source, layout, header, _STYLE)
    return Castle(rows.width, rows.height, rows.cells)


def _write(castle: Castle) -> str:
    return "\n".join([f"{castle.height} {castle.width}", *castle.rows(), ""])


def _within_bounds(castle: Castle) -> bool:
    cells, width = castle.cells, castle.width
    ring = cells[:width] + cells[-width:] + cells[::width] + cells[width - 1 :: width]
    return max(width, castle.height) <= JUDGE_SIDE and not ring.strip(b".")


_SINGLE = Dialect(
    name="single",
    framing=Framing.SINGLE,
    fit=partial(_fit, False),
    read_case=_read,
    write_case=_write,
    extent=lambda height, width: (height, 1),
    within_bounds=_within_bounds,
    numbers=(10711,),
    letters=_STYLE.written,
)
DIALECTS = (
    _SINGLE,
    replace(
        _SINGLE,
        name="numbered",
        framing=Framing.COUNTED,
        fit=partial(_fit, True),
        numbers=(1907,),
        output="#{case} {answer}\n",
    ),
)
