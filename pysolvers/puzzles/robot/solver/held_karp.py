"""Lower bounds on a route's length, from spanning trees with tolls (Held and Karp).

A route from the start to the *finish*, an imaginary spot no steps away from any dirt, is a spanning
tree in which those two have one leg each and every dirt has two. So the cheapest spanning tree is
never longer than the best route. Now charge a *toll* at each spot for every leg that ends there, and
refund what a route would pay. Routes cost what they did, but a tree that forks pays more, so the
bound rises. Any tolls give a true bound; good ones are found by raising them where the tree forks
and lowering them where it ends.

Costs are whole numbers of 1/UNIT steps, so no rounding can make a bound too high.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from operator import mul
from typing import NamedTuple

UNIT = 1024
NEVER = 1 << 60  # dearer than any tree

Leg = tuple[int, int, int]  # two spots, the lower first, and the cost of the steps between them

_SLICE = 8000  # legs looked at between yields
_MEMORY = 0.6  # the share of the last change of tolls that goes into the next, to damp their zigzag
_SLOWING = 0.6  # of the pace, when the bound has stalled


class Tree(NamedTuple):
    bound: int  # its cost with tolls and refund; NEVER if the legs do not join all spots
    chosen: list[int]  # its free legs, as places in their list, cheapest first
    excess: list[int]  # at each spot, its legs less a route's
    tolls: list[int]


def legs_wanted(size: int, forced: list[Leg]) -> list[int]:
    """How many more legs a route has at each spot."""
    wanted = [1, *[2] * (size - 2), 1]
    for a, b, _ in forced:
        wanted[a] -= 1
        wanted[b] -= 1
    return wanted


class Trees:
    """The spanning trees that have all the forced legs, and otherwise only free ones."""

    def __init__(self, size: int, forced: list[Leg], free: list[Leg]) -> None:
        self.forced, self.free = forced, free
        self.forced_cost = sum(cost for _, _, cost in forced)
        self.bare_excess = [-wanted for wanted in legs_wanted(size, forced)]
        # Spots that are already joined share a letter, so one `replace` merges two groups.
        self.groups = "".join(map(chr, range(size)))
        for a, b, _ in forced:
            self.groups = self.groups.replace(self.groups[a], self.groups[b])
        self.missing = size - 1 - len(forced)
        self.has_loop = len(set(self.groups)) != self.missing + 1
        self.uses: Counter[int] = Counter()  # how often each free leg was chosen late in the climb,
        self.counted = 0  # and out of how many trees

    def cheapest(self, tolls: list[int]) -> Tree:
        """Kruskal's method: take legs by price, unless they close a loop."""
        free, groups, excess, missing = self.free, self.groups, self.bare_excess[:], self.missing
        prices = [cost + tolls[a] + tolls[b] for a, b, cost in free]
        chosen, total = [], self.forced_cost
        for index in sorted(range(len(free)), key=prices.__getitem__):
            a, b, cost = free[index]
            if groups[a] != groups[b]:
                groups = groups.replace(groups[a], groups[b])
                chosen.append(index)
                total += cost
                excess[a] += 1
                excess[b] += 1
                if len(chosen) == missing:
                    break
        spans = len(chosen) == missing and not self.has_loop
        return Tree(total + sum(map(mul, excess, tolls)) if spans else NEVER, chosen, excess, tolls)

    def climb(
        self, tolls: list[int], patches: list[list[int]], limit: int, rounds: int, pace: float
    ) -> Generator[None, None, Tree]:
        """Adjust the tolls, and return the dearest tree met. Stops early at a route, or above the limit."""
        best = tree = self.cheapest(tolls)
        drift: list[float] = [0.0] * len(tolls)
        patience, stalled, work = max(rounds // 12, 3), 0, 0
        for done in range(rounds):
            if tree.bound > limit or not any(tree.excess):
                return tree
            drift = [_MEMORY * old + new for old, new in zip(drift, tree.excess, strict=True)]
            tree = self.cheapest(_moved(tree.tolls, drift, patches, pace * (limit + UNIT - best.bound)))
            if tree.bound > best.bound:
                best, stalled = tree, 0
            elif (stalled := stalled + 1) == patience:
                pace, stalled = pace * _SLOWING, 0
            if 2 * done >= rounds:
                self.uses.update(tree.chosen)
                self.counted += 1
            if (work := work + len(self.free) + 3 * len(tolls)) > _SLICE:
                work = 0
                yield None
        return best

    def legs(self, tree: Tree) -> list[Leg]:
        return [self.free[index] for index in tree.chosen]

    def shares(self, tree: Tree) -> dict[Leg, float]:
        """For each leg of this tree or of the climb's late ones, about how often it was chosen."""
        seen = {*tree.chosen, *self.uses}
        return {self.free[index]: (self.uses[index] + 1) / (self.counted + 2) for index in seen}

    def surcharges(self, tree: Tree, legs: list[Leg]) -> Generator[None, None, list[int]]:
        """For each leg, how much dearer the cheapest tree with that leg is than this tree.

        The leg closes a loop and replaces the dearest leg on it, which is the one that first joined
        its two ends in Kruskal's method.
        """
        tolls, found = tree.tolls, []
        leader, turn, joined_at = self._merges(tree)
        for start in range(0, len(legs), _SLICE):
            if start:
                yield None
            for a, b, cost in legs[start : start + _SLICE]:
                price, replaced = cost + tolls[a] + tolls[b], 0
                while a != b:
                    if turn[a] < turn[b]:
                        replaced, a = joined_at[a], leader[a]
                    else:
                        replaced, b = joined_at[b], leader[b]
                found.append(price - replaced)
        return found

    def _merges(self, tree: Tree) -> tuple[list[int], list[int], list[int]]:
        """Replay a tree's legs: the spot under which each group's leader was put, when, and at what price."""
        tolls, size = tree.tolls, len(tree.tolls)
        leader, turn, joined_at, members = list(range(size)), [size] * size, [0] * size, [1] * size
        priced = [(a, b, -NEVER) for a, b, _ in self.forced]
        priced += [(a, b, cost + tolls[a] + tolls[b]) for a, b, cost in self.legs(tree)]
        for now, (a, b, price) in enumerate(priced):
            while leader[a] != a:
                a = leader[a]
            while leader[b] != b:
                b = leader[b]
            if members[a] > members[b]:
                a, b = b, a
            leader[a], turn[a], joined_at[a] = b, now, price
            members[b] += members[a]
        return leader, turn, joined_at


def _moved(tolls: list[int], drift: list[float], patches: list[list[int]], gain: float) -> list[int]:
    """Tolls moved along the drift, so far that the bound would gain this much if the tree stayed the same.

    A patch far from other dirt needs all its tolls changed by much, and their differences by little.
    So each spot also moves by the drift of its whole patch.
    """
    ways = drift[:]
    for patch in patches:
        shared = sum(map(drift.__getitem__, patch))
        for spot in patch:
            ways[spot] += shared
    stride = gain / max(sum(map(mul, drift, ways)), 1)
    return [toll + int(stride * way) for toll, way in zip(tolls, ways, strict=True)]
