"""Square rooms that push a route or a queue as far as the judges' bounds allow.

The two of 20 by 20 were found by simulated annealing, and need not be the best. The rest are constructed.
"""

from pysolvers.kit.extremes import branching, snake
from pysolvers.puzzles.robot.paths import flood
from pysolvers.puzzles.robot.puzzle import DIRT, JUDGE_DIRT, ROBOT, Room

_LONGEST_ROUTE = Room.drawn("""
    ...x*.x........x...x .x..x...xxxx.x...x.. .*x..xxx...x..xx..x. xx*x...x.x..x..xx.x* *x..xx.x..x..x..x..x
    ..x..x..x..x..x..x.. x..x..x..x..x..x..x* *x..x..x..x..x..x..x ..x..x..x..x..x..x.. x..x..x..x..x..x..x.
    *x..x..x..x..x..x*x. ..x..x..x..x..x..x.. x..x..x..x..x..x...x *x..x..x..x..x..xx.. ..x..x..x..x..x...xo
    x.xx..x..x..x..xx... ..xxx..x..x..x...xx. .x...x..x.xx..xx..x. .x.x..x.x...x...x.x. ....x.....x...x.....
""")
_LONGEST_QUEUE = Room.drawn("""
    xxxxxx.x.xx........x xxxxx.......x.x...x. xxxx...........x.... xx....xx.....x...... .............x...x..
    xx....x.x...x.....x. x.x...x.x.xx..xxx... x.....x.xx...x....x. x.x...x.xo.xx......x ....x.x.x.xx.x.x..xx
    ..x..x....x....x..xx xx.x...xx.xxxx.....x x..x.xx.x........... .........xx..xxx.... .....xx...x.x.x...x.
    .x.....x..x.x.....x. .xx................x ..x...x....x.x...x.x x.xx.xxx........xxxx x.*x.xxxx.....x.xxxx
""")
_LEAST_WING = 3


def longest_route(side: int) -> Room:
    """A hall with a dead end for each dirt: all of them but one are walked twice."""
    if side == _LONGEST_ROUTE.width:
        return _LONGEST_ROUTE
    wings = min(JUDGE_DIRT // 2, (side + 1) // (_LEAST_WING + 1))
    width, depth = (side + 1) // wings - 1, (side - 3) // 2
    wing = _dirt_at_the_end(Room(width, depth, snake(width, depth, ".", "x")))
    half = ["x".join([row] * wings).ljust(side, "x") for row in (".".ljust(width, "x"), *wing.rows())]
    rows = [*half[::-1], "o".rjust(side, "."), *half]
    return Room.from_rows(*rows).padded(side)


def longest_leg(side: int) -> Room:
    """The farthest that one dirt can be, and so the deepest recursion."""
    return _dirt_at_the_end(Room(side, side, snake(side, side, ".", "x"))).painted([0], ROBOT)


def longest_queue(side: int) -> Room:
    if side == _LONGEST_QUEUE.width:
        return _LONGEST_QUEUE
    return _dirt_at_the_end(Room(side, side, branching(side, side, ".", "x"))).painted([0], ROBOT)


def _dirt_at_the_end(room: Room) -> Room:
    steps = flood(room, 0)
    return room.painted([max(steps, key=steps.__getitem__)], DIRT)
