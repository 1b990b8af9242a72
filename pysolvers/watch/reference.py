"""What our own method does on a board, to hold a program's variables against."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable
from itertools import accumulate, chain, islice
from typing import Any, NamedTuple

from pysolvers.contract.puzzle import AnyPuzzle
from pysolvers.core.board import Board
from pysolvers.core.errors import InputError
from pysolvers.core.result import Answer
from pysolvers.core.work import UNSET, Item, Work

_YIELDS_A_SLICE = 2000
_MOST_SLICES = 200


class Edition(NamedTuple):
    """A layer as one search left it. A method that searches again begins another."""

    values: dict[int, int]  # by place, for those that it wrote
    planes: int
    whole: bool  # false if the search stopped with cells still waiting


class Reference(NamedTuple):
    board: Board
    answer: Answer
    layers: dict[str, list[Edition]]

    def regions(self) -> list[set[int]]:
        """Sets of cells that a program may well keep: a tile's, a layer's, and the rest of the board's."""
        cells = self.board.width * self.board.height
        tiles: bytes = getattr(self.board, "cells", b"")
        found = [{cell for cell in range(cells) if tiles[cell] == tile} for tile in sorted(set(tiles))]
        found += accumulate(found[:], set.union)  # tiles may be in an order, as sizes are
        for editions in self.layers.values():
            found.append({place % cells for edition in editions for place in edition.values})
        return [*found, *(set(range(cells)) - region for region in found), set(range(cells))]


class _Keeping(Work):
    def __init__(self, cells: int) -> None:
        super().__init__(cells)
        self.editions: dict[str, list[Edition]] = {}
        self._fills: dict[str, int] = {}  # of the layers that have a number for each cell
        self._queue: deque[Any] = deque()

    def planes(self, name: str, count: int, fill: int = UNSET, size: int | None = None) -> list[list[int]]:
        self.keep(name)
        if size is None:
            self._fills[name] = fill
        return super().planes(name, count, fill, size)

    def queue(self, items: Iterable[Item]) -> deque[Item]:
        self._queue = deque(items)
        return self._queue

    def keep(self, name: str) -> None:
        if name in self._fills:
            planes, fill = self.planes_of[name], self._fills[name]
            if values := {place: int(value) for place, value in enumerate(chain(*planes)) if value != fill}:
                self.editions.setdefault(name, []).append(Edition(values, len(planes), not self._queue))


def reference(puzzle: AnyPuzzle, board: Board) -> Generator[None, None, Reference | None]:
    """By the fastest plain method; None if even that takes long."""
    method, work = [*puzzle.methods.values()][-1], _Keeping(board.width * board.height)
    try:
        method.admit(board)
    except InputError:
        return None
    answers: list[Answer] = []

    def to_its_answer() -> Generator[Any, None, None]:
        answers.append((yield from method.run(board, work)))

    steps = to_its_answer()
    for _ in range(_MOST_SLICES):
        deque(islice(steps, _YIELDS_A_SLICE), 0)
        if answers:
            for name in work.planes_of:
                work.keep(name)
            return Reference(board, answers[0], work.editions)
        yield
    return None
