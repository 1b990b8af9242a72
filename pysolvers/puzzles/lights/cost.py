"""How many reads each plain method makes in all."""

from pysolvers.core.work import Work
from pysolvers.puzzles.lights.board import Barn
from pysolvers.puzzles.lights.result import REACHED, LightsResult


def of_single_pass(barn: Barn, solved: LightsResult, stopped: Work) -> int:
    """Each reached room, its neighbours and its switches, once."""
    rooms, size = solved.layers()["rooms"], barn.width
    walls = (rooms[:size], rooms[-size:], rooms[::size], rooms[size - 1 :: size])
    places = zip(barn.numbers[::4], barn.numbers[1::4], strict=True)
    switches = sum(rooms[(x - 1) * size + y - 1] == REACHED for x, y in places)
    return 5 * rooms.count(REACHED) - sum(wall.count(REACHED) for wall in walls) + switches


def of_rounds(barn: Barn, solved: LightsResult, stopped: Work) -> int:
    """An estimate: later rounds gain rooms at the rate of those so far, and each walks all that is gained."""
    whole_pass = of_single_pass(barn, solved, stopped)
    share = stopped.facts["reached"] / solved.layers()["rooms"].count(REACHED)
    rounds_left = max(stopped.facts["rounds"] * (1 - share) / share, 1)
    return int(stopped.reads + rounds_left * whole_pass * (1 + share) / 2)
