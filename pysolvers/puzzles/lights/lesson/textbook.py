"""The barn's plain methods. Each `yield` reports what just happened, and is no part of the method."""

from collections import deque

from pysolvers.contract.teaching import Events
from pysolvers.puzzles.lights.board import Barn


def rounds(barn: Barn) -> Events:
    """Search again from the door until no new light comes on."""
    wires = barn.wires()  # room -> the rooms that its switches light
    lit = {0}

    while True:
        # A new round forgets where the walker has been.
        lit_before = len(lit)
        seen = {0}
        queue = deque([0])
        yield ("restart",)

        while queue:
            room = queue.popleft()
            targets, neighbours = wires.get(room, []), barn.beside(room)
            yield "enter", room, len(targets) + len(neighbours)
            for target in targets:
                if target not in lit:
                    lit.add(target)
                    yield "light", room, target
            for neighbour in neighbours:
                if neighbour in lit and neighbour not in seen:
                    seen.add(neighbour)
                    queue.append(neighbour)

        if len(lit) == lit_before:
            yield ("done",)
            return len(lit)


def single_pass(barn: Barn) -> Events:
    """Enter a room once it is both lit and beside a reached one."""
    wires = barn.wires()  # room -> the rooms that its switches light
    lit, near = {0}, {0}
    queue = deque([0])

    while queue:
        # A lit room may only now be beside a reached one...
        room = queue.popleft()
        targets, neighbours = wires.get(room, []), barn.beside(room)
        yield "enter", room, len(targets) + len(neighbours)
        for neighbour in neighbours:
            if neighbour not in near:
                near.add(neighbour)
                if neighbour in lit:
                    queue.append(neighbour)

        # ...and a room beside a reached one may only now be lit.
        for target in targets:
            if target not in lit:
                lit.add(target)
                yield "light", room, target
                if target in near:
                    queue.append(target)

    yield ("done",)
    return len(lit)
