"""The rooms that can be lit."""

from pysolvers.lights.board import Barn
from pysolvers.lights.result import DARK, LIT, REACHED, LightsResult
from pysolvers.puzzle import Search


def search(barn: Barn) -> Search[LightsResult]:
    wires = barn.wires()
    yield None
    rooms = bytearray(barn.width**2)
    rooms[0], queue, near = REACHED, [0], {0}
    for room in queue:
        for target in wires.get(room, ()):
            rooms[target] = rooms[target] or LIT
        near.update(barn.beside(room))
        for other in (*wires.get(room, ()), *barn.beside(room)):
            if rooms[other] == LIT and other in near:
                rooms[other] = REACHED
                queue.append(other)
    return LightsResult(len(rooms) - rooms.count(DARK), True, barn, bytes(rooms))
