"""How many reads each plain method makes in all, and why one makes so many more."""

from itertools import permutations
from math import comb, factorial, perm
from typing import Any

from pysolvers.core.work import Work
from pysolvers.puzzles.robot.paths import flood
from pysolvers.puzzles.robot.puzzle import Room
from pysolvers.puzzles.robot.result import RobotResult
from pysolvers.puzzles.robot.solver.best_route import length_of

_CONTRASTED = 10  # rows of the table of routes
_TWINS_AMONG = 6  # dirt


def of_orders(room: Room, solved: RobotResult, stopped: Work) -> int:
    dirt = len(solved.order)
    return _of_floods(room) + dirt * factorial(dirt)


def of_subsets(room: Room, solved: RobotResult, stopped: Work) -> int:
    """Each kept route is extended by each dirt that it has left."""
    dirt = len(solved.order)
    return _of_floods(room) + dirt + sum(_kept(dirt, done) * (dirt - done) for done in range(1, dirt))


def _kept(dirt: int, done: int) -> int:
    """One route for each set of so many dirt, and each last one of them."""
    return comb(dirt, done) * done


def _of_floods(room: Room) -> int:
    work, spots = 0, set(room.spots)
    while spots:
        tiles = flood(room, min(spots))
        work += len(spots.intersection(tiles)) * sum(1 + len(room.steps_from(tile)) for tile in tiles)
        spots.difference_update(tiles)
    return work


def contrast(table: list[list[int]]) -> dict[str, Any] | None:
    """The routes that each method follows, by the dirt cleaned; and two that only one of them tells apart.

    Counts are text, since they outgrow the page's numbers.
    """
    dirt = len(table) - 1
    if dirt < 3:
        return None
    counts = sorted({*range(1, min(dirt, _CONTRASTED)), dirt})
    pairs = (
        sorted((length_of(table, order), order) for order in ([a, b, c], [b, a, c]))
        for a, b, c in permutations(range(1, min(dirt, _TWINS_AMONG) + 1), 3)
    )
    return {
        "routes": [(done, str(perm(dirt, done)), str(_kept(dirt, done))) for done in counts],
        "twins": max(pairs, key=lambda pair: pair[1][0] - pair[0][0]),
    }
