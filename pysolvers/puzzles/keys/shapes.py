"""Dungeons of named shapes."""

from random import Random

from pysolvers.core.errors import InputError, Note
from pysolvers.kit import shapes
from pysolvers.kit.ways import distances, way_back
from pysolvers.puzzles.keys.puzzle import EXIT, FLOOR, START, WALL, Dungeon

_KEYS = b"abcdef"


def locked(rng: Random, width: int, height: int) -> Dungeon:
    """A maze with doors on the way out, whose keys lie somewhere before them."""
    bare = Dungeon(width, height, shapes.maze(rng, width, height, ".", "#"))
    floor = bare.find_all(FLOOR)
    if len(floor) < 2:
        raise InputError(Note("error.shape_too_small", width=width, height=height))
    start = rng.choice(floor)
    far = distances(bare, start, FLOOR)
    way = way_back(bare, far, far.index(max(far)))
    dungeon = bare.painted([start], START).painted(way[-1:], EXIT)
    doors = rng.sample(way[1:-1], min(len(way) // 3, rng.randint(1, len(_KEYS))))
    for key, door in zip(rng.sample(_KEYS, len(doors)), doors, strict=True):
        dungeon = dungeon.painted([door], key - 32)
    for door in doors:
        before = distances(bare.painted([door], WALL), start, FLOOR)
        places = [cell for cell in floor if before[cell] > 0 and dungeon.cells[cell] == FLOOR]
        places = [cell for cell in places if far[cell] < far[door] or rng.random() < 0.5] or places
        dungeon = dungeon.painted(
            rng.sample(places, min(len(places), rng.randint(1, 2))), dungeon.cells[door] + 32
        )
    return dungeon


def worst(rng: Random, width: int, height: int) -> Dungeon:
    """A hall in which every cell is reached with every set of keys, and an exit behind all the doors."""
    shapes.require_sides(width, height, 8)
    top, bottom = ["...a.b.c", ".", ".0", ".", ".d.e.f"], ["#" * 7, "1FEDCBA"]
    rows = [*top, *["."] * (height - len(top) - len(bottom)), *bottom]
    return Dungeon.from_rows(*(row.ljust(width, ".") for row in rows))


SHAPES = {"locked": locked, "worst": worst}
