"""How programs for the sandcastle are checked, and the code that a student starts from."""

from pysolvers.contract.checking import Checking, Judge
from pysolvers.core.errors import Note
from pysolvers.puzzles.sandcastle.board import Castle
from pysolvers.puzzles.sandcastle.check import mistakes, shrinking, trials

_SOLVE = """\
import sys

input = sys.stdin.readline


def solve(height, width, beach):
    # COMMENT
    return 0


"""

_SINGLE = """\
height, width = map(int, input().split())
beach = [input().strip() for _ in range(height)]
print(solve(height, width, beach))
"""

_NUMBERED = """\
for case in range(1, int(input()) + 1):
    height, width = map(int, input().split())
    beach = [input().strip() for _ in range(height)]
    print(f"#{case} {solve(height, width, beach)}")
"""

CHECKING: Checking[Castle] = Checking(
    judges={
        "single": Judge(_SOLVE + _SINGLE, trials.LADDER, trials.HEAVY),
        "numbered": Judge(_SOLVE + _NUMBERED, trials.LADDER, trials.HEAVY),
    },
    probes=trials.PROBES,
    edges=trials.EDGES,
    random=trials.random,
    simpler=shrinking.simpler,
    weight=shrinking.weight,
    size=lambda castle: Note("check.size_castle", width=castle.width, height=castle.height),
    mistakes=mistakes.MISTAKES,
)
