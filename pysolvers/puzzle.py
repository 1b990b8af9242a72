"""What every puzzle provides. Shared code knows a puzzle only through these types.

A *cell* is a square's flat index, ``row * width + column``, with both counted from 0.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

if TYPE_CHECKING:
    from pysolvers.check.checking import Checking
    from pysolvers.teaching import Teaching
    from pysolvers.text.dialect import Dialect


class Board(ABC):
    """One case of a puzzle. `puzzle`, `width` and `height` are public; boards come from `read`."""

    puzzle: ClassVar[str]
    width: int
    height: int

    @abstractmethod
    def body(self) -> bytes:
        """The contents, as links and the page hold them."""

    @classmethod
    @abstractmethod
    def from_body(cls, width: int, height: int, body: bytes) -> Self:
        """The inverse of `body`. Raises ValueError for bytes that no editor could have made."""

    def validate(self) -> None:  # noqa: B027 (most puzzles have no drafts)
        """Raise InputError if this is a draft: a board that can be drawn, but not solved."""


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


B = TypeVar("B", bound=Board)
R = TypeVar("R", bound=Result)

# Long work is a generator, and its driver owns the clock. A search yields every few milliseconds:
# None until it has an answer, then the best unproven result so far. It returns the proven one.
Search = Generator[R | None, None, R]


@dataclass(frozen=True)
class Puzzle(Generic[B, R]):
    """One line of the registry."""

    board: type[B]
    max_side: int
    dialects: tuple[Dialect[B], ...]  # the default comes first
    search: Callable[[B], Search[R]]
    shapes: Mapping[str, Callable[[Random, int, int], B]]  # generators, given a width and a height
    default_size: tuple[int, int]
    teaching: Teaching[B, R]
    checking: Callable[[], Checking[B]]  # imported on first use, since solving starts without it

    @property
    def name(self) -> str:
        return self.board.puzzle


AnyPuzzle = Puzzle[Any, Any]
