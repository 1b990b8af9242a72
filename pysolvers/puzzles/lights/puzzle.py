"""The barn is no grid of tiles, so it has a board and a format of its own."""

from array import array

from pysolvers.contract.puzzle import Puzzle
from pysolvers.puzzles.lights.board import MAX_SIDE, Barn
from pysolvers.puzzles.lights.formats import USACO

# Each switch is "xy>ab": room (x, y) has a switch for room (a, b).
_EXAMPLES = {
    "night_shift": (5, "11>12 12>13 13>21 21>31 31>23 23>33 33>15 33>34 34>41 41>42 42>55 15>25 44>53"),
    "lit_not_reached": (3, "11>12 12>33 11>31"),
    "lit_later": (3, "11>12 12>13 13>21 21>31 31>32"),
    "out_of_reach": (3, "11>13 13>12 13>23 11>21"),
    "many_switches": (3, "11>12 11>21 11>22 22>23 22>32"),
    "lit_twice": (3, "11>12 11>21 12>22 21>22 22>11"),
    "back_and_forth": (5, "11>12 12>21 21>13 13>31 31>14 14>41 41>15 15>51 51>25 25>52"),
}

PUZZLE = Puzzle(
    board=Barn,
    dialects=[USACO],
    max_side=MAX_SIDE,
    default_size=(6, 6),
    examples={
        name: Barn(size, size, array("H", map(int, filter(str.isdigit, switches))))
        for name, (size, switches) in _EXAMPLES.items()
    },
    place=3,
    lesson=12,
    builds_on="islands",
    guessed=True,
)
