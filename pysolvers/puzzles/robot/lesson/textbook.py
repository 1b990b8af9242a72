"""The robot's plain methods. Each `yield` reports what just happened, and is no part of the method."""

from collections import deque
from collections.abc import Generator
from itertools import pairwise, permutations
from typing import Any

from pysolvers.contract.teaching import Events
from pysolvers.puzzles.robot.board import Room


def distance_table(room: Room) -> Generator[tuple[Any, ...], None, list[list[int]]]:
    """One BFS from each spot: the start (spot 0), then each dirt."""
    table = []
    for origin in room.spots:
        distance = {origin: 0}
        queue = deque([origin])

        # Take the nearest tile, and queue its new neighbours.
        while queue:
            tile = queue.popleft()
            neighbours = room.steps_from(tile)
            yield "visit", tile, distance[tile], len(neighbours)
            for neighbour in neighbours:
                if neighbour not in distance:
                    distance[neighbour] = distance[tile] + 1
                    queue.append(neighbour)

        # Keep only the distances to the other spots.
        table.append([distance.get(spot, -1) for spot in room.spots])
        yield "row", table[-1]

    return table


def orders(room: Room) -> Events:
    """Try every order of the dirt: n! of them."""
    table = yield from distance_table(room)

    if -1 in table[0]:
        yield ("cut_off",)
        return -1

    # Add up each order's legs, and keep the least.
    best = None
    for order in permutations(range(1, len(table))):
        length = sum(table[a][b] for a, b in pairwise((0, *order)))
        yield "order", order, length
        if best is None or length < best:
            best = length

    yield ("done",)
    return best or 0


def subsets(room: Room) -> Events:
    """Keep one best route for each set of cleaned dirt and last spot."""
    table = yield from distance_table(room)

    if -1 in table[0]:
        yield ("cut_off",)
        return -1

    # (cleaned dirt as bits, last spot) -> (length, order)
    routes: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(0, 0): (0, ())}

    # Extend every route by one more dirt.
    for count in range(1, len(table)):
        longer: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {}
        for (cleaned, last), (length, order) in routes.items():
            left = [s for s in range(1, len(table)) if not cleaned >> s & 1]
            yield "extend", len(left)
            for spot in left:
                key = (cleaned | 1 << spot, spot)
                total = length + table[last][spot]
                if key not in longer or total < longer[key][0]:
                    longer[key] = (total, (*order, spot))
        routes = longer
        yield "layer", count, len(routes)

    # All is clean: the routes differ only in where they end.
    for length, order in routes.values():
        yield "ending", order, length
    yield ("done",)
    return min(length for length, order in routes.values())
