"""A maze reduced to what matters: its spots and junctions, and the corridors between them."""

from collections.abc import Generator
from itertools import combinations

from pysolvers.puzzles.robot.puzzle import FLOOR, OPEN_AS_BINARY, Room

Skeleton = dict[int, dict[int, int]]  # tile -> tile at the other end of a corridor -> its steps

_MOST_LOOPS = 400
_SLICE = 1500  # tiles between yields


def has_few_loops(room: Room) -> bool:
    """Whether the floor has few more doorways, from tile to tile, than a tree would."""
    stride = room.width + 1
    floor = int(room.bordered(b"x", stride).translate(OPEN_AS_BINARY), 2)
    doorways = (floor & floor >> 1).bit_count() + (floor & floor >> stride).bit_count()
    return doorways - floor.bit_count() < _MOST_LOOPS


def skeleton(room: Room) -> Generator[None, None, Skeleton]:
    """What the robot can reach, without the clean tiles that only end or continue a corridor."""
    corridors: Skeleton = {room.spots[0]: {}}
    tiles = list(corridors)
    for done, tile in enumerate(tiles, 1):
        for neighbour in room.steps_from(tile):
            corridors[tile][neighbour] = 1
            if neighbour not in corridors:
                corridors[neighbour] = {}
                tiles.append(neighbour)
        if not done % _SLICE:
            yield None
    for done, tile in enumerate(tiles, 1):
        if tile in corridors and room.cells[tile] == FLOOR and len(corridors[tile]) <= 2:
            tiles += _bypass(corridors, tile)
        if not done % _SLICE:
            yield None
    return corridors


def _bypass(corridors: Skeleton, tile: int) -> list[int]:
    """Remove a tile and join its corridors. Returns the tiles that they lead to."""
    ends = corridors.pop(tile)
    for end in ends:
        del corridors[end][tile]
    for a, b in combinations(ends, 2):
        steps = ends[a] + ends[b]
        corridors[a][b] = corridors[b][a] = min(steps, corridors[a].get(b, steps))
    return list(ends)


def closing_order(
    corridors: Skeleton, start: int, most_gates: int
) -> Generator[None, None, dict[int, set[int]]]:
    """An order in which to close the tiles, the start last, each with its *gates*.

    A tile's gates are the open tiles that it reaches directly or through closed ones. The order is
    chosen greedily to keep them few, and is empty if some tile would have too many.
    """
    gates = {tile: set(ends) for tile, ends in corridors.items()}

    def harm(tile: int) -> tuple[int, int]:
        strangers = sum(b not in gates[a] for a, b in combinations(gates[tile], 2))
        return strangers, len(gates[tile])

    harms = {tile: harm(tile) for tile in gates if tile != start}
    order = {}
    while harms:
        tile = min(harms, key=harms.__getitem__)
        del harms[tile]
        order[tile] = own = gates.pop(tile)
        if len(own) > most_gates:
            return {}
        for gate in own:
            gates[gate] = (gates[gate] | own) - {gate, tile}
        for near in own.union(*map(gates.__getitem__, own)) - {start}:
            harms[near] = harm(near)
        if not len(order) % 20:
            yield None
    return order | {start: set()}
