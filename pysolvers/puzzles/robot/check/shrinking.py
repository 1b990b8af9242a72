"""Ways to make a room simpler."""

from collections.abc import Iterator

from pysolvers.check.engine.chunks import chunks
from pysolvers.check.grids import painted, without_lines
from pysolvers.puzzles.robot.board import DIRT, FLOOR, FURNITURE, ROBOT, Room


def weight(room: Room) -> tuple[int, ...]:
    return len(room.cells), room.cells.count(DIRT), room.cells.count(FURNITURE), sum(room.spots)


def simpler(room: Room) -> Iterator[Room]:
    yield from (smaller for smaller in without_lines(room) if ROBOT in smaller.cells)
    for letter in DIRT, FURNITURE:
        tiles = room.find_all(letter)
        for cut in chunks(len(tiles)):
            yield painted(room, tiles[cut.start : cut.stop], FLOOR)
    # Moving up or left can free a row or a column to be dropped.
    for spot in room.spots:
        for tile in room.steps_from(spot):
            if tile < spot and room.cells[tile] == FLOOR:
                yield painted(painted(room, [spot], FLOOR), [tile], room.cells[spot])
