"""What solving any puzzle finds, and the search that finds it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Generator
from typing import Any, TypeVar


class Result(ABC):
    """What solving found: the judge's number, and whether it is known to be right."""

    answer: int
    proven: bool

    def summary(self) -> dict[str, Any]:
        """The few numbers that are known at once, as JSON values."""
        return {"answer": self.answer, "proven": self.proven}

    def details(self) -> dict[str, Any]:
        """What ``solve --json`` adds to the summary."""
        return {}

    @abstractmethod
    def layers(self) -> dict[str, array[int]]:
        """What the page draws, as arrays. May take longer than the answer did."""


R = TypeVar("R", bound=Result)

# Long work is a generator, and its driver owns the clock. A search yields every few milliseconds:
# None until it has an answer, then the best unproven result so far. It returns the proven one.
Search = Generator[R | None, None, R]
