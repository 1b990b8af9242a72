"""How programs for the barn are checked, and the code that a student starts from."""

from pysolvers.contract.checking import Checking, Judge
from pysolvers.core.errors import Note
from pysolvers.puzzles.lights.board import Barn
from pysolvers.puzzles.lights.check import mistakes, shrinking, trials

_USACO = """\
import sys

input = sys.stdin.readline


def solve(n, switches):
    # COMMENT
    return 1


n, m = map(int, input().split())
switches = [tuple(map(int, input().split())) for _ in range(m)]
print(solve(n, switches))
"""

CHECKING: Checking[Barn] = Checking(
    judges={"usaco": Judge(_USACO, trials.LADDER, trials.HEAVY)},
    probes=trials.PROBES,
    edges=trials.EDGES,
    random=trials.random,
    simpler=shrinking.simpler,
    weight=shrinking.weight,
    size=lambda barn: Note("check.size_barn", size=barn.width, switches=len(barn.numbers) // 4),
    mistakes=mistakes.MISTAKES,
    files=("lightson.in", "lightson.out"),
)
