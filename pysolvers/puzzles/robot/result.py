"""What solving a room finds."""

from __future__ import annotations

from array import array
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from pysolvers.core.errors import Note
from pysolvers.core.result import Result
from pysolvers.puzzles.robot.paths import leg
from pysolvers.puzzles.robot.puzzle import Room


@dataclass
class RobotResult(Result):
    """A route. Spot 0 is the start, and spots 1, 2, ... are the dirt in reading order."""

    answer: int
    proven: bool
    lower_bound: int  # no route is shorter; equal to the answer once that is proven
    order: list[int]  # the dirt's spots in the order of cleaning; empty if the answer is -1
    distances: list[list[int]] = field(repr=False)  # steps from spot to spot, -1 where there is no way
    _room: Room = field(repr=False)
    # The tiles of each leg that has been drawn, by its ends. A search hands this on from route to route.
    _legs: dict[tuple[int, int], list[int]] = field(default_factory=dict, repr=False, compare=False)

    @property
    def spots(self) -> list[tuple[int, int]]:
        """The row and column of each spot, from 0."""
        return [divmod(cell, self._room.width) for cell in self._room.spots]

    @property
    def unreachable(self) -> list[tuple[int, int]]:
        """The dirt that the robot cannot get to."""
        return [spot for spot, steps in zip(self.spots, self.distances[0], strict=True) if steps < 0]

    @property
    def path(self) -> list[tuple[int, int]]:
        """Each tile walked, the start included; empty if the answer is -1."""
        return [divmod(cell, self._room.width) for cell in self._walk]

    @cached_property
    def _walk(self) -> list[int]:
        if self.answer < 0:
            return []
        stops = [self._room.spots[spot] for spot in (0, *self.order)]
        walk = stops[:1]
        for ends in pairwise(stops):
            if ends not in self._legs:
                self._legs[ends] = leg(self._room, *ends)
            walk += self._legs[ends]
        return walk

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"lower_bound": self.lower_bound}

    def progress(self) -> Note:
        return Note("robot.progress", best=str(self.answer), bound=str(self.lower_bound))

    def details(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("path", "spots", "order", "distances", "unreachable")}

    def layers(self) -> dict[str, array[int]]:
        return {
            "walk": array("i", self._walk),
            "spots": array("i", self._room.spots),
            "order": array("i", self.order),
            "distances": array("i", [steps for row in self.distances for steps in row]),
        }
