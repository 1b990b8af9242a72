"""Known wrong methods for the shark."""

from functools import partial

from pysolvers.contract.checking import Mistake
from pysolvers.core.errors import Note
from pysolvers.kit.mistakes import in_every_order, of_any_search, variant
from pysolvers.puzzles.shark.method import meals

_meals = partial(variant, meals)
_OTHER_TIES = (
    "max(prey)",
    "min(prey, key=lambda c: (c % board.width, c))",
    "min(prey, key=lambda c: (c // board.width, -c))",
)
# With a stack there are no distances to finish, so the whole sea is flooded before the choice.
_WITH_A_STACK = (
    *(".popleft()", ".pop()"),
    *("for _ in range(len(queue)):", "while queue:"),
    "[cell for cell in queue if 0 < fish[cell] < size]:",
    "[c for c, d in enumerate(distance) if d > 0 < fish[c] < size]:",
    "return prey, distance[prey[0]]",
    "return [min(prey, key=distance.__getitem__)], min(distance[c] for c in prey)",
)
_DIAGONAL, _DIRECTION_MISSING, _STACK = of_any_search(meals)

MISTAKES = (
    Mistake(
        "ties-broken-wrongly",
        Note("shark.mistake_ties"),
        [*in_every_order(meals, "min(prey)", "prey[0]"), *(_meals("min(prey)", tie) for tie in _OTHER_TIES)],
    ),
    Mistake("nine-left-on-the-board", Note("shark.mistake_nine"), [_meals("fish[shark] = 0  #", "pass  #")]),
    Mistake(
        "equal-fish-eaten",
        Note("shark.mistake_equal_eaten"),
        [_meals("fish[cell] < size", "fish[cell] <= size")],
    ),
    Mistake(
        "equal-fish-not-passed", Note("shark.mistake_equal_blocks"), [_meals("<= size and", "< size and")]
    ),
    Mistake(
        "larger-fish-passed",
        Note("shark.mistake_larger_passed"),
        [_meals("fish[neighbour] <= size and ", "")],
    ),
    Mistake("count-not-reset", Note("shark.mistake_count"), [_meals("size + 1, 0", "size + 1, eaten")]),
    _DIAGONAL,
    _DIRECTION_MISSING,
    _STACK._replace(methods=in_every_order(meals, *_WITH_A_STACK)),
)
