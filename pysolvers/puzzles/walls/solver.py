"""The shortest way: by sweeps of bits or, where it winds, a whole distance at a time.

A later arrival at a cell is of use only if it has more breaks left than every earlier one, so one number a
cell stands in for the plain method's planes. A border that needs more breaks than there are saves the tests
for the map's edge.
"""

from __future__ import annotations

from array import array
from functools import partial

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood import Allowance, Sliced, bits_first
from pysolvers.kit.flood.rows import across, rows_of
from pysolvers.puzzles.walls.puzzle import Map

_SLICE = 20_000  # arrivals between yields
_SHIFT = 4  # an arrival is `cell << _SHIFT | breaks left`
_LEFT = (1 << _SHIFT) - 1
_BREAKS_NEEDED = bytes.maketrans(b"01x", bytes([0, 1, _LEFT]))
_MOST_CELLS_SHOWN = 250_000  # of how far one gets, where there is no way


def by_bits(board: Map, allowance: Allowance) -> Sliced[int]:
    return across(rows_of(board, b"0"), board.width, board.values[0], allowance)


def by_cells(board: Map) -> Search[Result]:
    stride = board.width + 1
    needed = board.bordered(b"x", stride).translate(_BREAKS_NEEDED)
    goal = board.height * stride + board.width - 1
    wanted = bytearray(len(needed))  # the fewest breaks left with which an arrival is of use
    wanted[stride] = board.values[0] + 1
    ring = [stride << _SHIFT | board.values[0]]
    arrivals, ends = array("i", ring), array("i", [1])  # in order, and where each distance ends among them
    while ring and not wanted[goal]:
        inner, ring = ring, []
        for arrival in inner:
            cell, left = arrival >> _SHIFT, arrival & _LEFT
            for neighbour in cell - stride, cell - 1, cell + 1, cell + stride:
                if (after := left - needed[neighbour]) >= wanted[neighbour]:
                    wanted[neighbour] = after + 1
                    ring.append(neighbour << _SHIFT | after)
        if len(arrivals) // _SLICE != (len(arrivals) + len(ring)) // _SLICE:
            yield None
        arrivals.extend(ring)
        ends.append(len(arrivals))
    if wanted[goal]:
        return PlainResult(
            len(ends), True, partial(_way, board, needed, arrivals, ends, goal << _SHIFT | wanted[goal] - 1)
        )
    return PlainResult(-1, True, partial(_reach, board, arrivals, ends))


def _cell(board: Map, arrival: int) -> int:
    bordered = arrival >> _SHIFT
    return bordered - bordered // (board.width + 1) - board.width


def _way(
    board: Map, needed: bytes, arrivals: array[int], ends: array[int], arrival: int
) -> dict[str, array[int]]:
    """Found backwards from the last arrival."""
    way, broken, stride = array("i"), array("i", [-1]) * len(board.cells), board.width + 1
    for ring in reversed(range(len(ends))):
        way.append(_cell(board, arrival))
        if breaks := needed[arrival >> _SHIFT]:
            broken[way[-1]] = board.values[0] - (arrival & _LEFT)
        if ring:
            before = {arrival + (step << _SHIFT) + breaks for step in (-stride, -1, 1, stride)}
            arrival = min(before.intersection(arrivals[ends[ring - 2] if ring > 1 else 0 : ends[ring - 1]]))
    return {"way": way[::-1], "broken": broken}


def _reach(board: Map, arrivals: array[int], ends: array[int]) -> dict[str, array[int]]:
    cells, [most] = len(board.cells), board.values
    if cells > _MOST_CELLS_SHOWN:
        return {}
    distance, start = array("i", [-1]) * (cells * (most + 1)), 0
    for length, end in enumerate(ends, 1):
        for arrival in arrivals[start:end]:
            distance[(most - (arrival & _LEFT)) * cells + _cell(board, arrival)] = length
        start = end
    return {"distance": distance}


search = bits_first(by_bits, by_cells, 0.1)
