"""A board that is a rectangle of letters."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from pysolvers.core.board import Board


@dataclass(frozen=True)
class Grid(Board):
    """One ASCII letter a cell, row after row."""

    letters: ClassVar[bytes]

    width: int
    height: int
    cells: bytes = field(repr=False)

    def body(self) -> bytes:
        return self.cells

    @classmethod
    def from_body(cls, width: int, height: int, body: bytes) -> Self:
        if len(body) != width * height or body.translate(None, cls.letters):
            raise ValueError("not the cells of a grid of this size")
        return cls(width, height, body)

    @classmethod
    def from_rows(cls, *rows: str) -> Self:
        return cls.from_body(len(rows[0]), len(rows), "".join(rows).encode())

    def rows(self) -> list[str]:
        text = self.cells.decode()
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]
