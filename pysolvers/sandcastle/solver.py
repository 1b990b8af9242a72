"""The waves that wear a castle down."""

from array import array

from pysolvers.geometry import around
from pysolvers.puzzle import Search
from pysolvers.sandcastle.board import Castle
from pysolvers.sandcastle.result import STANDS, SandcastleResult


def search(castle: Castle) -> Search[SandcastleResult]:
    left = bytearray(castle.firmness())
    falls = array("i", [STANDS if firmness else 0 for firmness in left])
    queue = [cell for cell, firmness in enumerate(left) if not firmness]
    for taken, cell in enumerate(queue):
        for neighbour in around(cell, castle.width, castle.height):
            if left[neighbour]:
                left[neighbour] -= 1
                if not left[neighbour]:
                    falls[neighbour] = falls[cell] + 1
                    queue.append(neighbour)
        if not taken % 4096:
            yield None
    return SandcastleResult(max(*falls, 0), True, castle, lambda: falls)
