"""The waves that wear a castle down.

There are two ways to make a wave. `bands` takes all cells at once, and costs the same however few
fall; `front` costs by the fallen cell, but must first be set up. So start with the bands, and hand
over to the front when they have wasted as much time as setting it up takes.
"""

from __future__ import annotations

from array import array
from collections.abc import Generator
from functools import partial

from pysolvers.puzzle import Search
from pysolvers.sandcastle.bands import ROWS, Band
from pysolvers.sandcastle.board import Castle
from pysolvers.sandcastle.front import Front
from pysolvers.sandcastle.result import SandcastleResult

# Work is counted in cells taken from the front's queue, each about a third of a microsecond.
_SLICE = 10_000
_CELLS_PER_WAVE_WORK = 250  # a band's wave costs one for so many of its cells
_CELLS_PER_SETUP_WORK = 25  # and so does cutting a band, or handing it over
_OVERHEAD = 15


def search(castle: Castle) -> Search[SandcastleResult]:
    bands = yield from _cut_bands(castle)
    waves, calm = yield from _whole_waves(bands)
    front = Front(castle.width + 1)
    map_waves = partial(_map_waves, bands, front, waves + 1)
    if not calm:
        for band in bands:
            front.add_rows(band.cracks_left())
            if len(bands) > 1:
                yield None
        waves += yield from front.crumble()
    return SandcastleResult(waves, True, castle, map_waves)


def _cut_bands(castle: Castle) -> Generator[None, None, list[Band]]:
    width, height, cells = castle.width, castle.height, castle.cells
    bands = []
    for top in range(0, height, ROWS):
        rows = [
            cells[row * width : (row + 1) * width] if 0 <= row < height else b"9" * width
            for row in range(top - 1, min(top + ROWS, height) + 1)
        ]
        bands.append(Band(b"9".join(rows) + b"9", width + 1))
        if top:
            yield None
    return bands


def _whole_waves(bands: list[Band]) -> Generator[None, None, tuple[int, bool]]:
    """Returns the waves made, and whether the castle has come to rest."""
    band_work = _OVERHEAD + bands[0].own_size // _CELLS_PER_WAVE_WORK
    handover_work = sum(_OVERHEAD + band.own_size // _CELLS_PER_SETUP_WORK for band in bands)
    restless = set(range(len(bands)))
    waves = wasted = work = 0
    while wasted < handover_work:
        fallen = {}
        for index in restless:
            if cells := bands[index].fall(waves + 1):
                fallen[index] = cells
            wasted += band_work - cells.bit_count()
            if (work := work + band_work) > _SLICE:
                work = 0
                yield None
        if not fallen:
            return waves, True
        waves, wasted, restless = waves + 1, max(wasted, 0), _update_rims(bands, fallen)
    return waves, False


def _update_rims(bands: list[Band], fallen: dict[int, int]) -> set[int]:
    """Show each band what fell beside it. Returns the bands in which anything has changed."""
    restless = set(fallen)
    for index, cells in fallen.items():
        if index > 0 and bands[index - 1].see_below(cells, bands[index]):
            restless.add(index - 1)
        if index + 1 < len(bands) and bands[index + 1].see_above(cells):
            restless.add(index + 1)
    return restless


def _map_waves(bands: list[Band], front: Front, first_front_wave: int) -> array[int]:
    falls, stride = array("i"), front.stride
    for band in bands:
        bordered = band.falls()
        for start in range(0, len(bordered), stride):
            falls += bordered[start : start + stride - 1]
    front.mark(falls, first_front_wave)
    return falls
