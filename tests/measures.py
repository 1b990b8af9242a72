"""What the generators promise, measured by other code than theirs."""

from itertools import pairwise, permutations

import pysolvers


def rounds_of_search(barn):
    """Breadth-first searches from the door, each throwing switches as it goes, until one lights nothing."""
    switches = [(divmod(room, barn.width), divmod(target, barn.width)) for room, target in barn.switches()]
    wires = {}
    for room, target in switches:
        wires.setdefault(room, set()).add(target)
    lit, rounds, before = {(0, 0)}, 0, 0
    while len(lit) > before:
        rounds, before, walked = rounds + 1, len(lit), {(0, 0): None}
        for x, y in (queue := [(0, 0)]):
            lit |= wires.get((x, y), set())
            fresh = [
                r for r in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)) if r in lit and r not in walked
            ]
            walked |= dict.fromkeys(fresh)
            queue += fresh
    return rounds


def waves_by_rescan(castle):
    return pysolvers.solve(castle, method="rescan").answer


def nearest_first_loss(room):
    """Among all orders, the best that always takes a nearest dirt, less the best of all."""
    table = pysolvers.solve(room, method="subsets").distances
    routes = [(0, *order) for order in permutations(range(1, len(table)))]
    greedy = [
        route
        for route in routes
        if all(
            table[a][b] <= table[a][c] for at, (a, b) in enumerate(pairwise(route)) for c in route[at + 2 :]
        )
    ]
    best, lucky = (min(sum(table[a][b] for a, b in pairwise(r)) for r in some) for some in (routes, greedy))
    return lucky - best
