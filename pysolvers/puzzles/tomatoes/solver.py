"""The days until the last tomato ripens."""

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood import Allowance, Sliced, bits_first
from pysolvers.kit.flood.field import Field
from pysolvers.kit.flood.rings import Rings, cells_of
from pysolvers.puzzles.tomatoes.puzzle import RIPE, Box


def by_bits(box: Box, allowance: Allowance) -> Sliced[int]:
    rings, ripened, days = Rings(box, b"0", allowance), cells_of(box, b"1"), 0
    while ripened := rings.after(ripened):
        days += 1
        if rings.is_due_a_rest:
            yield
    return -1 if rings.free else days


def by_cells(box: Box) -> Search[Result]:
    field = Field(box)
    unripe = field.flags(b"0")
    day = yield from field.flood(unripe, field.sources(RIPE))
    return PlainResult(-1 if True in unripe else max(0, max(day)), True, lambda: {"day": field.layer(day)})


search = bits_first(by_bits, by_cells, 0.04)
