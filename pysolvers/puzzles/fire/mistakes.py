"""Known wrong methods for the fire."""

from functools import partial

from pysolvers.contract.checking import Guess, Mistake
from pysolvers.core.errors import Note
from pysolvers.kit.mistakes import of_any_search, off_by, sides_swapped, variant
from pysolvers.puzzles.fire.method import two_floods

_floods = partial(variant, two_floods)
_ON_THE_RIM = "if row in (0, board.height - 1) or column in (0, board.width - 1):"

MISTAKES = (
    Mistake("last-step-not-counted", Note("fire.mistake_last_step"), off_by(-1)),
    Mistake(
        "start-on-the-rim",
        Note("fire.mistake_rim"),
        [
            _floods(_ON_THE_RIM, f"if cell != start and ({_ON_THE_RIM[3:-1]}):"),
            lambda building, right: Guess(None) if right == 1 else right,
        ],
    ),
    Mistake(
        "arrives-with-the-fire", Note("fire.mistake_together"), [_floods("<= person[cell]", "< person[cell]")]
    ),
    Mistake(
        "never-burning-avoided", Note("fire.mistake_never_burns"), [_floods("fire[neighbour] != -1 and", "")]
    ),
    Mistake(
        "only-one-fire",
        Note("fire.mistake_one_fire"),
        [
            _floods("find_all(FIRE)", f"find_all(FIRE)[{one}]", *others)
            for one in (":1", "-1:")
            for others in ((), ("== WALL or", "in (WALL, FIRE) or"))
        ],
    ),
    *of_any_search(two_floods),
    sides_swapped(),
)
