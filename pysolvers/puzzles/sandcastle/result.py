"""What solving a castle finds."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from pysolvers.core.result import Result
from pysolvers.puzzles.sandcastle.puzzle import Castle

STANDS = -1


@dataclass
class SandcastleResult(Result):
    """The number of waves, and the wave that takes each cell."""

    answer: int
    proven: bool
    _castle: Castle = field(repr=False)
    _map_waves: Callable[[], array[int]] = field(repr=False, compare=False)  # called once, if at all

    @cached_property
    def _falls(self) -> array[int]:
        return self._map_waves()

    @property
    def waves(self) -> list[list[int]]:
        """Row by row, the wave in which each cell falls: 0 if it was always empty, -1 if it stands."""
        width = self._castle.width
        return [self._falls[start : start + width].tolist() for start in range(0, len(self._falls), width)]

    def details(self) -> dict[str, Any]:
        return {"waves": self.waves}

    def layers(self) -> dict[str, array[int]]:
        return {"falls": self._falls}

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the waves, since what maps them may be a closure."""
        return type(self), (self.answer, self.proven, self._castle, partial(array, "i", self._falls))
