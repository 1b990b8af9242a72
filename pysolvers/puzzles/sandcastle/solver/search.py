"""The waves that wear a castle down.

There are two ways to make a wave. A `Plot` takes all its cells at once, and costs the same however few
fall. The `Front` costs by the fallen cell, but must first be set up. So start with plots, and hand
over to the front when they have wasted as much time as setting it up takes.
"""

from __future__ import annotations

from array import array
from collections.abc import Generator
from functools import partial
from itertools import chain

from pysolvers.core.result import Search
from pysolvers.puzzles.sandcastle.board import Castle
from pysolvers.puzzles.sandcastle.result import SandcastleResult
from pysolvers.puzzles.sandcastle.solver.bitboard import Plot
from pysolvers.puzzles.sandcastle.solver.fall_queue import Front
from pysolvers.puzzles.sandcastle.solver.tiling import Beach

# Work is counted in cells taken from the front's queue, each about a third of a microsecond.
_SLICE = 10_000
_PLOT_OVERHEAD = 12
_CELLS_PER_WAVE_WORK = 600  # a plot's wave costs one more for so many of its cells
_CELLS_PER_HANDOVER_WORK = 25
_ROWS_PER_SLICE = 64
_NARROW = 16


def search(castle: Castle) -> Search[SandcastleResult]:
    # Each row has a cost of its own, so a narrow tower is laid on its side.
    turned = castle.width < min(_NARROW, castle.height)
    laid = _turn(castle) if turned else castle
    beach, front = Beach(laid), Front(laid.width)
    yield from beach.cut()
    waves, calm = yield from _whole_waves(beach)
    map_waves = partial(_map_waves, beach, front, waves + 1, turned=turned)
    if not calm:
        for done, row in enumerate(beach.rows(Plot.cracks_left), 1):
            front.add_row(row)
            if not done % _ROWS_PER_SLICE:
                yield None
        waves += yield from front.crumble()
    return SandcastleResult(waves, True, castle, map_waves)


def _whole_waves(beach: Beach) -> Generator[None, None, tuple[int, bool]]:
    """Returns the waves made, and whether the castle has come to rest."""
    restless, size = list(beach.neighbours), beach.width * beach.height
    plot_work = _PLOT_OVERHEAD + size // _CELLS_PER_WAVE_WORK
    handover_work = len(restless) * (_PLOT_OVERHEAD + size // _CELLS_PER_HANDOVER_WORK)
    waves = wasted = work = 0
    while wasted < handover_work:
        fallen = {}
        for plot in restless:
            if cells := plot.fall(waves + 1):
                fallen[plot] = cells
            wasted += plot_work - cells.bit_count()
            if (work := work + plot_work) > _SLICE:
                work = 0
                yield None
        if not fallen:
            return waves, True
        waves, wasted, restless = waves + 1, max(wasted, 0), beach.show_neighbours(fallen)
    return waves, False


def _map_waves(beach: Beach, front: Front, first_front_wave: int, *, turned: bool) -> array[int]:
    falls = array("i")
    for row in beach.rows(Plot.falls, falls.itemsize):
        falls.frombytes(row)
    front.mark(falls, first_front_wave)
    if turned:
        return array("i", chain.from_iterable(falls[column :: front.width] for column in range(front.width)))
    return falls


def _turn(castle: Castle) -> Castle:
    """The castle with its columns for rows."""
    columns = [castle.cells[column :: castle.width] for column in range(castle.width)]
    return Castle(castle.height, castle.width, b"".join(columns))
