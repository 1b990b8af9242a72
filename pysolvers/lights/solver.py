"""The rooms that can be lit, in a single pass: enter a room once it is lit and beside a reached one.

Rooms are numbered `x * stride + y`, as the text counts them, so that a border of rooms which no
switch lights saves the tests for the barn's edge. Each room's switches form a linked list inside two
flat lists, which is much quicker to build than a list for each room.
"""

from collections.abc import Generator
from itertools import islice

from pysolvers.lights.board import Barn
from pysolvers.lights.result import DARK, LIT, REACHED, LightsResult
from pysolvers.puzzle import Search

_SLICE = 8000  # switches, or rooms, between yields
_NEAR = 3  # still dark, but beside a reached room
_AS_RESULT = bytes.maketrans(bytes([_NEAR]), bytes([DARK]))

Wiring = tuple[list[int], list[int], list[int]]


def search(barn: Barn) -> Search[LightsResult]:
    size, stride = barn.width, barn.width + 1
    wiring = yield from _wire(barn, stride)
    bordered = (yield from _walk(wiring, stride)).translate(_AS_RESULT)
    rooms = b"".join([bordered[x * stride + 1 : (x + 1) * stride] for x in range(1, stride)])
    return LightsResult(size * size - rooms.count(DARK), True, barn, rooms)


def _wire(barn: Barn, stride: int) -> Generator[None, None, Wiring]:
    """Each room's first switch, and each switch's next and the room that it lights. 0 ends a list."""
    first, following, targets = [0] * (stride * (stride + 1) + 1), [0], [0]
    for start in range(0, len(barn.numbers), 4 * _SLICE):
        if start:
            yield None
        numbers = iter(barn.numbers[start : start + 4 * _SLICE])
        for x, y, a, b in zip(numbers, numbers, numbers, numbers, strict=True):
            room = x * stride + y
            following.append(first[room])
            first[room] = len(targets)
            targets.append(a * stride + b)
    return first, following, targets


def _walk(wiring: Wiring, stride: int) -> Generator[None, None, bytearray]:
    """The state of every room when the walker can do no more."""
    first, following, targets = wiring
    rooms, door = bytearray(len(first)), stride + 1
    rooms[door] = REACHED
    reached, moves = [door], (-stride, -1, 1, stride)
    queue, taken = iter(reached), 0
    while True:
        for room in islice(queue, _SLICE):
            for move in moves:
                state = rooms[room + move]
                if state == DARK:
                    rooms[room + move] = _NEAR
                elif state == LIT:
                    rooms[room + move] = REACHED
                    reached.append(room + move)
            switch = first[room]
            while switch:
                target = targets[switch]
                state = rooms[target]
                if state == _NEAR:
                    rooms[target] = REACHED
                    reached.append(target)
                elif state == DARK:
                    rooms[target] = LIT
                switch = following[switch]
        if (taken := taken + _SLICE) >= len(reached):
            return rooms
        yield None
