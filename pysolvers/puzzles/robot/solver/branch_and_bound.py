"""The proof that no route beats the record: branch and bound.

Each of the `branches` gets a bound from `held_karp`. If that leaves no room below the record, the
branch is done with. Otherwise it loses the legs that are too dear for any better route, and is split.
The branch with the lowest bound goes next, so that the bound for the whole room keeps rising.

Few legs are ever in a cheapest tree, so tolls are tuned on a *core* of likely ones. A bound is trusted
only once it has been checked against all the others, and those that lower it join the core.
"""

from __future__ import annotations

from collections.abc import Generator
from heapq import heappop, heappush, nsmallest
from itertools import count, pairwise

from pysolvers.puzzles.robot.solver.best_route import BestRoute
from pysolvers.puzzles.robot.solver.branches import Branch
from pysolvers.puzzles.robot.solver.gains import Gains
from pysolvers.puzzles.robot.solver.held_karp import NEVER, UNIT, Leg, Tree, Trees
from pysolvers.puzzles.robot.solver.patches import find_patches

_NEAR = 5  # the core starts with each spot's legs to so many others
_ALL_CORE = 3  # a branch with fewer free legs than this for each spot needs no core
_FIRST_PACE, _LAST_PACE = 1.0, 0.25  # of the climbs that find the first tolls
_FIRST_ROUNDS = 40  # of each of those, and one more for each spot
_BRANCH_PACE, _BRANCH_ROUNDS = 3.0, 30  # of the climb in each branch
_MOST_KEPT = 10_000_000  # legs and tolls in waiting branches; beyond that, the newest goes next
_ROWS_PER_SLICE = 25
_LEGS_PER_SLICE = 10_000


class Prover:
    def __init__(self, record: BestRoute) -> None:
        self.record = record
        self.from_start = record.table[0]
        self.finish = len(record.table)
        self.core: set[Leg] = set()
        self.patches: list[list[int]] = []
        self.gains = Gains()

    def prove(self) -> Generator[None, None, None]:
        """Raise the record's bound until it meets the record."""
        self.patches = yield from find_patches(self.record.table)
        root = yield from self._tune((yield from self._all_routes()))
        lowest = [(root.bound, 0, root)] if root else []
        newest: list[Branch] = []
        ticket = count(-1, -1)  # of equal bounds, the later goes first
        while lowest or newest:
            self.record.raise_bound(min([b.bound for b in newest] + [bound for bound, _, _ in lowest[:1]]))
            branch = newest.pop() if newest else heappop(lowest)[-1]
            for half in (yield from self._explore(branch)):
                if len(lowest) * (len(half.free) + 5 * len(half.tolls)) < _MOST_KEPT:
                    heappush(lowest, (half.bound, next(ticket), half))
                else:
                    newest.append(half)
            yield None
        self.record.raise_bound(NEVER)

    def _leg(self, a: int, b: int) -> Leg:
        a, b = min(a, b), max(a, b)
        return a, b, 0 if b == self.finish else UNIT * self.record.table[a][b]

    def _all_routes(self) -> Generator[None, None, Branch]:
        """The branch with every leg free. Also starts the core, with a whole route and the short legs."""
        finish = self.finish
        free = [self._leg(dirt, finish) for dirt in range(1, finish)]
        self.core.update(free, (self._leg(a, b) for a, b in pairwise([0, *self.record.order])))
        for a, row in enumerate(self.record.table):
            free += [(a, b, UNIT * row[b]) for b in range(a + 1, finish)]
            self.core.update(
                self._leg(a, b) for b in sorted(range(finish), key=row.__getitem__)[1 : _NEAR + 1]
            )
            if not (a + 1) % _ROWS_PER_SLICE:
                yield None
        high = 4 * UNIT * max(self.from_start)  # a toll that keeps the start and the finish at one leg
        return Branch(0, [], free, [high, *[0] * (finish - 1), high])

    def _tune(self, root: Branch) -> Generator[None, None, Branch | None]:
        """Find good first tolls, at an ever slower pace. All later branches start from them."""
        pace, highest = _FIRST_PACE, -NEVER
        while pace >= _LAST_PACE:
            trees, tree = yield from self._bound(root, _FIRST_ROUNDS + self.finish, pace)
            if not (narrowed := (yield from self._narrow(root, trees, tree))):
                return None
            root = narrowed
            self.record.raise_bound(root.bound)
            if tree.bound < highest + UNIT // 2:
                pace /= 2
            highest = max(highest, tree.bound)
        return root

    def _explore(self, branch: Branch) -> Generator[None, None, list[Branch]]:
        """The parts of a branch that may still hold a better route."""
        if branch.bound >= self.record.length:
            return []
        trees, tree = yield from self._bound(branch, _BRANCH_ROUNDS, _BRANCH_PACE)
        if branch.choice:
            self.gains.note(branch.choice, min(tree.bound, self._limit(branch) + UNIT // 2) - branch.cost)
        if not (narrowed := (yield from self._narrow(branch, trees, tree))):
            return []
        parts = []
        for half in narrowed.split(self.record.table, trees.shares(tree), self.gains):
            if len(half.free) > _LEGS_PER_SLICE:
                yield None
            if part := half.deduce():
                parts.append(part)
        return parts

    def _limit(self, branch: Branch) -> int:
        """The most that a route of this branch can cost and still beat the record."""
        steps = self.record.length - 1
        return UNIT * (steps if steps & 1 in branch.parities(self.from_start) else steps - 1)

    def _bound(self, branch: Branch, rounds: int, pace: float) -> Generator[None, None, tuple[Trees, Tree]]:
        """The cheapest of all the branch's trees, under the best tolls that were found."""
        core, others = yield from self._part(branch.free)
        trees = Trees(self.finish + 1, branch.forced, core)
        tree = yield from trees.climb(branch.tolls, self.patches, self._limit(branch), rounds, pace)
        if tree.bound < NEVER:
            surcharges = yield from trees.surcharges(tree, others)
            cheaper = [(extra, leg) for extra, leg in zip(surcharges, others, strict=True) if extra < 0]
            self.core.update(leg for _, leg in nsmallest(self.finish, cheaper))
            others = [leg for _, leg in cheaper]
        if others:
            yield None
            trees.free = core + others
            tree = trees.cheapest(tree.tolls)
            self.core.update(trees.legs(tree))
        return trees, tree

    def _part(self, legs: list[Leg]) -> Generator[None, None, tuple[list[Leg], list[Leg]]]:
        """The legs of the core, and the others."""
        if len(legs) < _ALL_CORE * self.finish:
            return legs, []
        core: list[Leg] = []
        others: list[Leg] = []
        for done, leg in enumerate(legs, 1):
            (core if leg in self.core else others).append(leg)
            if not done % _LEGS_PER_SLICE:
                yield None
        return core, others

    def _narrow(self, branch: Branch, trees: Trees, tree: Tree) -> Generator[None, None, Branch | None]:
        """The branch with its new bound and without its hopeless legs, or None if it is done with."""
        if tree.bound > (limit := self._limit(branch)):
            return None
        if not any(tree.excess):  # a route, and so the best of this branch
            self.record.offer(_order_along(branch.forced + trees.legs(tree)))
            return None
        surcharges = yield from trees.surcharges(tree, branch.free)
        free = [
            leg for leg, extra in zip(branch.free, surcharges, strict=True) if tree.bound + extra <= limit
        ]
        steps = -(-tree.bound // UNIT)
        steps += steps & 1 not in branch.parities(self.from_start)
        return Branch(max(steps, branch.bound), branch.forced, free, tree.tolls, tree.bound)


def _order_along(legs: list[Leg]) -> list[int]:
    """The dirt along a tree without forks."""
    beside = [0] * (len(legs) + 1)  # the sum of each spot's neighbours
    for a, b, _ in legs:
        beside[a] += b
        beside[b] += a
    route = [0, beside[0]]
    while len(route) < len(legs):
        route.append(beside[route[-1]] - route[-2])
    return route[1:]
