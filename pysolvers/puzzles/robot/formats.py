"""The robot's dialects: letters ended by "0 0", and spaced digits after a count."""

from functools import partial

from pysolvers.puzzles.robot.board import DIRT, MAX_SIDE, Room
from pysolvers.text.dialect import Dialect, Fit, Framing
from pysolvers.text.grids import GridStyle, read_grid
from pysolvers.text.layout import Layout
from pysolvers.text.source import Line, Source

JUDGE_DIRT = 10

_LETTERS = GridStyle(".*xoXO", ".*xoxo", ". * x o", MAX_SIDE, width_first=True)
_DIGITS = GridStyle("0123", ".*xo", "0 1 2 3", MAX_SIDE)


def _fit_icpc(layout: Layout) -> Fit:
    marks = layout.count(b"*xoXO")
    if marks > layout.count(b"0123456789") or (layout.zero_ended and not layout.spaced):
        return Fit.EXACT
    if layout.header is None and layout.cells and layout.count(b".") == len(layout.cells):
        return Fit.TOLERANT
    return Fit.FAINT if marks else Fit.NONE


def _fit_numeric(layout: Layout) -> Fit:
    digits, robots = layout.count(b"0123"), layout.count(b"3")
    if not digits or digits * 2 < len(layout.cells):
        return Fit.NONE
    if layout.counted and layout.spaced and not layout.sheet_separator:
        return Fit.EXACT
    # Without its count or its spaces, a room looks just like a soft castle with a single 3.
    cases = 1 + sum(bool(line.words) for line in layout.lines) - len(layout.rows)
    if digits == len(layout.cells) and 0 < robots <= cases and layout.could_be_cells:
        return Fit.EXACT if layout.counted and len(layout.cells) == len(layout.rows) else Fit.TOLERANT
    return Fit.FAINT


def _read(style: GridStyle, source: Source, layout: Layout, header: Line | None) -> Room:
    rows = read_grid(source, layout, header, style)
    room = Room(rows.width, rows.height, rows.cells)
    if fault := room.fault():
        raise source.error(fault[0], rows.offset(fault[1]))
    return room


def _write_icpc(room: Room) -> str:
    return "\n".join([f"{room.width} {room.height}", *room.rows(), ""])


def _write_numeric(room: Room) -> str:
    digits = str.maketrans(_DIGITS.stored, _DIGITS.written)
    rows = (" ".join(row.translate(digits)) for row in room.rows())
    return "\n".join([f"{room.height} {room.width}", *rows, ""])


def _within(least: int, most: int, room: Room) -> bool:
    sides_fit = least <= room.width <= most and least <= room.height <= most
    return sides_fit and room.cells.count(DIRT) <= JUDGE_DIRT


DIALECTS = (
    Dialect(
        name="icpc",
        framing=Framing.ZERO_ENDED,
        fit=_fit_icpc,
        read_case=partial(_read, _LETTERS),
        write_case=_write_icpc,
        extent=lambda width, height: (height, 1),
        within_bounds=partial(_within, 1, 20),
        numbers=(4991,),
        letters=_LETTERS.written,
    ),
    Dialect(
        name="numeric",
        framing=Framing.COUNTED,
        fit=_fit_numeric,
        read_case=partial(_read, _DIGITS),
        write_case=_write_numeric,
        extent=lambda height, width: (height, width),
        within_bounds=partial(_within, 5, 100),
        letters=_DIGITS.written,
        output="Case #{case}\n{answer}\n",
        max_cases=50,
    ),
)
