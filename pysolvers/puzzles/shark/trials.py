"""Beyond the kit's checker: the longest hunt, the longest swim, the most meals and the longest queue.

The stored seas were found by simulated annealing, and need not be the best.
"""

from random import Random

from pysolvers.kit.checking import derived_checking
from pysolvers.kit.extremes import snake, stored
from pysolvers.puzzles.shark.puzzle import PUZZLE, SHARK, Sea

_LONGEST_HUNT = Sea.drawn("""
    50466061666600066342 01363143656006013669 26216313561602646000 66066105133460066060 51510116223666006060
    54004136153316060060 52666543616460000600 41564655040663666006 40615602616456266063 01520644220610656006
    42100566665660000600 65063362036616060060 43641654365660066000 16246120663036300660 53602666030606606105
    66455460344606006666 45066654166500066326 20610534664665656666 66002632062636664041 15631562030064035164
""")
_LONGEST_QUEUE = Sea.drawn("""
    66666606066000000006 66666000000060600060 66660000000000060000 66000066000006000000 00000000000006000600
    66000060600060000060 60600060606600666000 60000060660006000060 60600060690660000006 00006060606606060066
    00600600006000060066 66060006606666000006 60060660600000000000 00000000066006660000 00000660006060600060
    06000006006060000060 06600000000000000006 00600060000606000606 60660666000000006666 60160666600000606666
""")


def _longest_swim(rng: Random, width: int, height: int) -> Sea:
    sea = Sea(width, height, snake(width, height, "0", "6"))
    return sea.painted([0], SHARK).painted([width * height - 1], ord("1"))


def _most_meals(rng: Random, width: int, height: int) -> Sea:
    return PUZZLE.scattered(rng, width, height, "1")


CHECKING = derived_checking(
    PUZZLE,
    extremes={
        "swim": _longest_swim,
        "meals": _most_meals,
        "hunt": stored(_LONGEST_HUNT),
        "queue": stored(_LONGEST_QUEUE),
    },
)
