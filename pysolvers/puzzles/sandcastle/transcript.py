"""The trace of the queue method, worked out from the wave that takes each cell.

A winding castle has half a million waves of a cell or two, and recording each takes far longer than
making it. Here each of the trace's logs is written whole.
The tests hold it to what a run of the method records.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import accumulate, compress, count
from operator import add, not_, sub, xor
from struct import pack
from sys import byteorder

from pysolvers.core.geometry import rim
from pysolvers.core.trace import MOST_LAYERS, STEP_COLUMNS, Trace
from pysolvers.core.work import UNSET
from pysolvers.puzzles.sandcastle.puzzle import Castle
from pysolvers.puzzles.sandcastle.result import STANDS, SandcastleResult

# Its trace has each of the method's sentences, chapters and layers, in this order.
PATTERN = Castle.from_rows(".1")
_START, _WAVE, _END = range(3)
_FALLS_LAYER, _WAVE_LAYER = range(2)

_FEWEST_WAVES = 10_000
_MOST_CELLS = 1_000_000  # a larger castle may be over the method's budget
_CELLS_PER_SLICE = 2000
_IS_ZERO = b"\1" + bytes(255)


def is_winding(castle: Castle, solved: SandcastleResult) -> bool:
    return solved.answer >= _FEWEST_WAVES and len(castle.cells) <= _MOST_CELLS


def transcribe(castle: Castle, solved: SandcastleResult, trace: Trace) -> Generator[None, None, None]:
    """Turn the trace of `PATTERN` into that of a castle with at least one wave."""
    falls, waves, cells = solved.layers()["falls"], solved.answer, len(castle.cells)
    empty = _column(compress(count(), castle.firmness().translate(_IS_ZERO)))
    in_order = sorted(compress(count(), map((0).__lt__, falls)), key=falls.__getitem__)
    fallen, fallen_in = _column(in_order), _column(map(falls.__getitem__, in_order))
    yield None
    rises = _each(xor, fallen_in, _column([UNSET]) + fallen_in[:-1])  # 0 within a wave
    so_far = _column([*compress(count(), rises), len(fallen)])  # at the start, and after each wave
    lost = _each(sub, so_far[1:], so_far[:-1])
    crowded = dict.fromkeys(compress(fallen_in, map(not_, rises)))
    yield from _put_in_turn(castle, falls, fallen, [so_far[wave - 1 : wave + 1] for wave in crowded])

    numbers, standing = (
        _column(range(waves + 1)),
        _each(lambda gone, sand: sand - gone, so_far, cells - len(empty)),
    )
    told = _woven(waves, _WAVE, numbers[1:], lost, standing[1:])
    trace.steps.numbers = _column([_START, standing[0]]) + told + _column([_END, waves + 1, waves])
    trace.steps.starts = _column([0]) + _each(lambda wave, first: first + 4 * wave, numbers, 2)
    places = _each(lambda cell, layer: cell * MOST_LAYERS + layer, fallen, _FALLS_LAYER)
    trace.changes = _woven(len(fallen), places, _each(xor, fallen_in, UNSET), _WAVE_LAYER, rises)
    yield None

    tails, changed = _each(add, so_far, len(empty)), _each(lambda gone: 4 * gone, so_far)
    heads, reads = _column([0]) + tails, _reads(castle, falls, _column([len(empty)]) + lost)
    columns: dict[str, array[int] | int] = {
        "reads": reads,
        "examined": heads,
        "changes": changed + changed[-1:],
        "head": heads,
        "tail": tails + tails[-1:],
        "chapters": _column([1]) + _column([2]) * waves + _column([3]),
        "front": UNSET,
    }
    trace.rows = _woven(waves + 2, *(columns.get(name, 0) for name in STEP_COLUMNS))
    trace.tape = trace.examined = empty + fallen
    trace.sizes["falls"] = cells
    trace.reads, trace.facts = reads[-1], {"standing": standing[-1], "lost": lost}


def _put_in_turn(
    castle: Castle, falls: Sequence[int], fallen: array[int], spans: Iterable[Sequence[int]]
) -> Generator[None, None, None]:
    """Order these waves' cells as they join the queue: by the neighbour that gives each its last crack."""
    firmness, turns = castle.firmness(), dict[int, int]()

    def last_crack(cell: int) -> tuple[int, int]:
        cracks = [(falls[n], turns.get(n, n)) for n in castle.around(cell) if falls[n] != STANDS]
        return sorted(cracks)[firmness[cell] - 1]

    for first, end in spans:
        fallen[first:end] = cells = _column(sorted(fallen[first:end], key=last_crack))
        turns = dict(zip(cells, count()))
        if first // _CELLS_PER_SLICE < end // _CELLS_PER_SLICE:
            yield None


def _reads(castle: Castle, falls: Sequence[int], emptied: array[int]) -> array[int]:
    """After one scan, and then after the look around each wave's cells. Wave 0 is what was always empty."""
    looks = _each(lambda cells: 8 * cells, emptied)
    for cell in rim(castle.width, castle.height):
        if falls[cell] != STANDS:
            looks[falls[cell]] -= 8 - len(castle.around(cell))
    return _column(accumulate(looks, initial=len(falls)))


def _column(numbers: Iterable[int]) -> array[int]:
    listed = [*numbers]
    return array("i", pack(f"{len(listed)}i", *listed))


def _each(formula: Callable[..., int], first: array[int], *others: array[int] | int) -> array[int]:
    """A formula on every row at once, with each column as one big integer. No row may carry or borrow."""
    columns = [_column([other]) * len(first) if isinstance(other, int) else other for other in others]
    whole = formula(*(int.from_bytes(column, byteorder) for column in (first, *columns)))
    return array("i", whole.to_bytes(len(first) * first.itemsize, byteorder))


def _woven(rows: int, *columns: array[int] | int) -> array[int]:
    """A table, row by row. A column may be one number for all its rows."""
    table = _column(column if isinstance(column, int) else 0 for column in columns) * rows
    for place, column in enumerate(columns):
        if not isinstance(column, int):
            table[place :: len(columns)] = column
    return table
