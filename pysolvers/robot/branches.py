"""Sets of routes, and how to split them.

A *branch* is all the routes that have its *forced* legs and take the others from its *free* ones.

Every step changes the colour of a chessboard, so the last dirt's colour says whether a route's length
is odd or even. That is the first thing to split by, since each half can then round its bound up.
"""

from __future__ import annotations

from typing import NamedTuple

from pysolvers.robot.trees import Leg, legs_wanted


class Branch(NamedTuple):
    bound: int  # in steps
    forced: list[Leg]
    free: list[Leg]
    tolls: list[int]  # the best known, one for each spot and the finish

    def parities(self, from_start: list[int]) -> set[int]:
        """0 if a route's length may be even, and 1 if it may be odd."""
        finish = len(from_start)
        return {from_start[a] & 1 for legs in (self.forced, self.free) for a, b, _ in legs if b == finish}

    def split_by_parity(self, from_start: list[int]) -> list[Branch]:
        finish, halves = len(from_start), []
        for parity in (0, 1):
            free = [leg for leg in self.free if leg[1] != finish or from_start[leg[0]] & 1 == parity]
            halves.append(self._replace(free=free))
        return halves

    def split_by_leg(self, leg: Leg) -> list[Branch]:
        free = [other for other in self.free if other != leg]
        return [self._replace(free=free), self._replace(forced=[*self.forced, leg], free=free)]

    def deduce(self) -> Branch | None:
        """Drop the free legs of spots that have enough, and force those of spots with none to spare.

        Returns None if that shows the branch to have no routes.
        """
        forced, free = self.forced, self.free
        while True:
            wanted = legs_wanted(len(self.tolls), forced)
            free = [leg for leg in free if wanted[leg[0]] and wanted[leg[1]]]
            spare = [-legs for legs in wanted]
            for a, b, _ in free:
                spare[a] += 1
                spare[b] += 1
            if min(wanted) < 0 or min(spare) < 0:
                return None
            needed = [leg for leg in free if not (spare[leg[0]] and spare[leg[1]])]
            if not needed:
                return self._replace(forced=forced, free=free)
            forced, free = forced + needed, [leg for leg in free if spare[leg[0]] and spare[leg[1]]]
