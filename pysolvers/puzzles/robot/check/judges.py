"""How programs for the robot are checked, and the code that a student starts from."""

from pysolvers.check.grids import padded
from pysolvers.contract.checking import Checking, Judge
from pysolvers.core.errors import Note
from pysolvers.puzzles.robot.board import DIRT, Room
from pysolvers.puzzles.robot.check import mistakes, shrinking, trials

_ICPC = """\
import sys

input = sys.stdin.readline


def solve(width, height, room):
    # COMMENT
    return 0


while True:
    width, height = map(int, input().split())
    if width == 0 and height == 0:
        break
    room = [input().strip() for _ in range(height)]
    print(solve(width, height, room))
"""

_NUMERIC = """\
import sys

input = sys.stdin.readline


def solve(width, height, room):
    # COMMENT
    return 0


for case in range(1, int(input()) + 1):
    height, width = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(height)]
    print(f"Case #{case}")
    print(solve(width, height, room))
"""


def _size(room: Room) -> Note:
    return Note("check.size_room", width=room.width, height=room.height, dirt=room.cells.count(DIRT))


CHECKING: Checking[Room] = Checking(
    judges={
        "icpc": Judge(_ICPC, trials.ladder(20), trials.heavy(1, 20)),
        "numeric": Judge(_NUMERIC, trials.ladder(100), trials.heavy(5, 100), lambda r: padded(r, 5, "x")),
    },
    probes=trials.PROBES,
    edges=trials.EDGES,
    random=trials.random,
    simpler=shrinking.simpler,
    weight=shrinking.weight,
    size=_size,
    mistakes=mistakes.MISTAKES,
)
