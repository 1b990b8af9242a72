"""Ways to make a barn simpler. Dropping a switch tends to cut a chain, so they are also rewired."""

from collections.abc import Iterator

from pysolvers.check.engine.chunks import chunks
from pysolvers.puzzles.lights.board import Barn
from pysolvers.puzzles.lights.method import told


def weight(barn: Barn) -> tuple[int, ...]:
    return len(barn.numbers), barn.width, sum(barn.numbers)


def simpler(barn: Barn) -> Iterator[Barn]:
    size, numbers, switches = barn.width, barn.numbers, barn.switches()
    yield from (_cropped(barn, side) for side in (size // 2, size * 3 // 4, size - 1) if side)
    yield Barn.from_switches(size, ((0, target) for _, target in switches))
    yield from _cut_short(barn)
    for cut in chunks(len(switches)):
        yield Barn(size, size, numbers[: 4 * cut.start] + numbers[4 * cut.stop :])
    for line in range(1, size + 1):
        yield _squeezed(barn, line)
    for index, (room, target) in enumerate(switches):
        # The target's own switches move to the room that lit it.
        others = switches[:index] + switches[index + 1 :]
        yield Barn.from_switches(size, [(room if a == target else a, b) for a, b in others])
    for room in sorted({room for switch in switches for room in switch}):
        for nearer in barn.beside(room):
            if nearer < room:
                swap = {room: nearer, nearer: room}
                yield Barn.from_switches(size, [(swap.get(a, a), swap.get(b, b)) for a, b in switches])
    for index, (room, target) in enumerate(switches):
        for moved in (0, target), (room, 1), (room, size):
            yield Barn.from_switches(size, [*switches[:index], moved, *switches[index + 1 :]])


def _cut_short(barn: Barn) -> Iterator[Barn]:
    """Only the switches of the rooms that are entered first, which leaves the chain to them whole."""
    entered = [0, *(values["at"] for values in told("single-pass", barn, "enter"))]
    switches = barn.switches()
    for sixteenths in 1, 2, 4, 8, 12, 14, 15, 16:
        rooms = set(entered[: len(entered) * sixteenths // 16])
        yield Barn.from_switches(barn.width, (switch for switch in switches if switch[0] in rooms))


def _cropped(barn: Barn, side: int) -> Barn:
    """The top left corner, with the switches that lie wholly in it."""
    kept = barn.numbers[:0]
    for start in range(0, len(barn.numbers), 4):
        if max(switch := barn.numbers[start : start + 4]) <= side:
            kept += switch
    return Barn(side, side, kept)


def _squeezed(barn: Barn, line: int) -> Barn:
    """One row and one column, merged with those before them."""
    numbers = barn.numbers[:0]
    numbers.extend(max(number - (number >= line), 1) for number in barn.numbers)
    return Barn(barn.width - 1, barn.width - 1, numbers)
