"""The fire and the person take the free cells by turns, the fire first.

The fire need not enter a cell that the person has had: wherever that leads, the person got there sooner.
"""

from __future__ import annotations

from array import array
from functools import partial

from pysolvers.core.clock import outcome
from pysolvers.core.geometry import rim
from pysolvers.core.result import Answer, PlainResult, Result, Search
from pysolvers.core.work import UNSET
from pysolvers.kit.flood import Allowance, Sliced, bits_first
from pysolvers.kit.flood.field import Field
from pysolvers.kit.flood.rings import Rings, cells_of
from pysolvers.puzzles.fire.puzzle import FIRE, NO_WAY, PERSON, Building


def by_bits(building: Building, allowance: Allowance) -> Sliced[Answer]:
    rings = Rings(building, b".", allowance)
    doors = cells_of(building.painted(rim(building.width, building.height), ord("!")), b"!")
    fire, person, minutes = cells_of(building, b"F"), cells_of(building, b"J"), 1
    while not person.meets(doors):
        fire = rings.after(fire)
        person, minutes = rings.after(person), minutes + 1
        if not person:
            return NO_WAY
        if rings.is_due_a_rest:
            yield
    return minutes


def by_cells(building: Building) -> Search[Result]:
    """In one flood, where the fire has twice its minute and the person one more than that."""
    field = Field(building)
    sources = [*field.sources(FIRE), (field.places(PERSON)[0], 1)]
    turns = yield from field.flood(field.flags(b"."), sources, step=2)
    doors = map(field.place, sorted(rim(building.width, building.height)))
    door = min(
        (each for each in doors if turns[each] > 0 and turns[each] % 2), key=turns.__getitem__, default=0
    )
    return PlainResult(turns[door] // 2 + 1 if door else NO_WAY, True, partial(_layers, field, turns, door))


def _layers(field: Field, turns: array[int], door: int) -> dict[str, array[int]]:
    last = turns[door] if door else max(turns)
    person = array("i", [turn // 2 if turn % 2 and turn <= last else UNSET for turn in field.layer(turns)])
    fire = outcome(field.flood(field.flags(b".J"), field.sources(FIRE)))
    return {"minute": person + field.layer(fire), **({"way": field.way_to(door, turns, 2)} if door else {})}


search = bits_first(by_bits, by_cells, 0.04)
