"""Barns of named shapes."""

from itertools import islice
from random import Random

from pysolvers.core.errors import InputError, Note
from pysolvers.core.geometry import beside
from pysolvers.puzzles.lights.board import MAX_SWITCHES, Barn
from pysolvers.puzzles.lights.method import told


def count_rounds(barn: Barn, most: int) -> int:
    """The rounds that the round-by-round method takes, the quiet last one included, up to `most`."""
    return len(list(islice(told("rounds", barn, "round"), most)))


def grown(rng: Random, width: int, height: int) -> Barn:
    """Light spreads over about half the barn, and stray switches light some rooms out of reach."""
    size = _side(width, height)
    rooms = _spread(rng, size, max(size * size * 3 // 5, 2))
    switches = [
        (rng.choice(rooms[max(index - 3, 0) : index]), rooms[index]) for index in range(1, len(rooms))
    ]
    strays = max(size * size // 6, 1)
    return _shuffled(rng, size, switches + [_stray(rng, size) for _ in range(strays)])


def backtracking(rng: Random, width: int, height: int) -> Barn:
    """Three rounds or more; where the barn has room, three that light something."""
    size = _side(width, height)
    if size < 2:
        raise InputError(Note("error.shape_too_small", width=width, height=height))
    least = 3 if size == 2 else 4
    while count_rounds(barn := _chain(rng, size, max(size * size * 4 // 5, 4), 0), least) < least:
        pass
    return barn


def worst(rng: Random, width: int, height: int) -> Barn:
    """Every room is lit, one by one, anywhere on the rim; spare switches make two a room."""
    size = _side(width, height)
    return _chain(rng, size, size * size, min(size * size + 1, MAX_SWITCHES - size * size))


def _chain(rng: Random, size: int, count: int, spare: int) -> Barn:
    """Each room lights the next. A spare switch is for a room that is lit already."""
    rooms = _spread(rng, size, count)
    switches = [(rooms[index - 1], rooms[index]) for index in range(1, len(rooms))]
    for _ in range(spare):
        index = rng.randrange(len(rooms))
        switches.append((rooms[index], rooms[rng.randint(0, index)]))
    return _shuffled(rng, size, switches)


def _spread(rng: Random, size: int, count: int) -> list[int]:
    """Rooms from the door on, each beside an earlier one."""
    rooms: list[int] = []
    rim, seen = [0], {0}
    while rim and len(rooms) < count:
        index = rng.randrange(len(rim))
        rim[index], rim[-1] = rim[-1], rim[index]
        rooms.append(rim.pop())
        fresh = [room for room in beside(rooms[-1], size, size) if room not in seen]
        seen.update(fresh)
        rim += fresh
    return rooms


def _stray(rng: Random, size: int) -> tuple[int, int]:
    return rng.randrange(size * size), rng.randrange(size * size)


def _shuffled(rng: Random, size: int, switches: list[tuple[int, int]]) -> Barn:
    rng.shuffle(switches)
    return Barn.from_switches(size, switches)


def _side(width: int, height: int) -> int:
    if width != height:
        raise InputError(Note("error.barn_not_square", width=width, height=height))
    return width


SHAPES = {"random": grown, "backtracking": backtracking, "worst": worst}
