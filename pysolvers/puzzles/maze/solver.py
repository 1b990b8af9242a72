"""The shortest way through a maze."""

from __future__ import annotations

from array import array

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.core.work import UNSET
from pysolvers.kit.flood import Allowance, Sliced, bits_first
from pysolvers.kit.flood.field import Field
from pysolvers.kit.flood.rows import across, rows_of
from pysolvers.puzzles.maze.puzzle import Maze


def by_bits(maze: Maze, allowance: Allowance) -> Sliced[int]:
    return across(rows_of(maze, b"1"), maze.width, 0, allowance)


def by_cells(maze: Maze) -> Search[Result]:
    field = Field(maze)
    goal = field.place(len(maze.cells) - 1)
    distance = yield from field.flood(field.flags(b"1"), [(field.place(0), 1)])

    def layers() -> dict[str, array[int]]:
        way = {} if distance[goal] == UNSET else {"way": field.way_to(goal, distance)}
        return {"distance": field.layer(distance), **way}

    return PlainResult(distance[goal], True, layers)


search = bits_first(by_bits, by_cells, 0.08)
