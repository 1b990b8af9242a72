"""What every puzzle provides. Shared code knows a puzzle only through this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from pysolvers.contract.teaching import Teaching
from pysolvers.core.board import B
from pysolvers.core.names import choose
from pysolvers.core.result import R, Search
from pysolvers.text.dialect import Dialect

if TYPE_CHECKING:
    from pysolvers.contract.checking import Checking


@dataclass(frozen=True)
class Puzzle(Generic[B, R]):
    """One entry of the catalogue."""

    board: type[B]
    max_side: int
    dialects: tuple[Dialect[B], ...]  # the default comes first
    search: Callable[[B], Search[R]]
    shapes: Mapping[str, Callable[[Random, int, int], B]]  # generators, given a width and a height
    default_size: tuple[int, int]
    teaching: Teaching[B, R]
    checking: "Callable[[], Checking[B]]"  # imported on first use, since solving starts without it

    @property
    def name(self) -> str:
        return self.board.puzzle

    def dialect(self, name: str | None) -> Dialect[B]:
        return choose({dialect.name: dialect for dialect in self.dialects}, name)


AnyPuzzle = Puzzle[Any, Any]
