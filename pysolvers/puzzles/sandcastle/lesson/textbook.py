"""The sandcastle's plain methods. Each `yield` reports what just happened, and is no part of the method."""

from pysolvers.contract.teaching import Events
from pysolvers.core.geometry import around
from pysolvers.puzzles.sandcastle.board import Castle


def rescan(castle: Castle) -> Events:
    """Look at the whole map again for every wave."""
    width, height = castle.width, castle.height
    firmness = list(castle.firmness())  # 0 is empty
    waves = 0
    yield ("start",)

    while True:
        # Decide first, so that all fall at the same moment.
        falling = []
        for cell in range(width * height):
            neighbours = around(cell, width, height) if firmness[cell] else []
            yield "look", cell, 1 + len(neighbours)
            empty = sum(firmness[n] == 0 for n in neighbours)
            if 0 < firmness[cell] <= empty:
                falling.append(cell)

        if not falling:
            yield ("calm",)
            return waves

        for cell in falling:
            firmness[cell] = 0
        waves += 1
        yield "wave", falling


def queue(castle: Castle) -> Events:
    """Look only around the cells that have just become empty."""
    width, height = castle.width, castle.height
    left = list(castle.firmness())  # cracks that a cell can still take
    emptied = [cell for cell in range(width * height) if left[cell] == 0]
    waves = 0
    yield "start", width * height

    while True:
        # Each newly empty cell cracks its neighbours, once.
        falling = []
        for cell in emptied:
            neighbours = around(cell, width, height)
            yield "look", cell, len(neighbours)
            for neighbour in neighbours:
                if left[neighbour] > 0:
                    left[neighbour] -= 1
                    if left[neighbour] == 0:
                        falling.append(neighbour)

        if not falling:
            yield ("calm",)
            return waves

        emptied = falling
        waves += 1
        yield "wave", falling
