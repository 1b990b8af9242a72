"""The shortest route through a room."""

from pysolvers.puzzle import Search
from pysolvers.robot.board import Room
from pysolvers.robot.paths import flood
from pysolvers.robot.result import RobotResult


def search(room: Room) -> Search[RobotResult]:
    table = []
    for spot in room.spots:
        steps = flood(room, spot)
        table.append([steps.get(other, -1) for other in room.spots])
        yield None
    if -1 in table[0]:
        return RobotResult(-1, True, -1, [], table, room)
    routes: dict[tuple[int, int], tuple[int, list[int]]] = {(0, 0): (0, [])}
    for _ in table[1:]:
        longer: dict[tuple[int, int], tuple[int, list[int]]] = {}
        for (cleaned, last), (length, order) in routes.items():
            for spot in range(1, len(table)):
                key, total = (cleaned | 1 << spot, spot), length + table[last][spot]
                if key[0] != cleaned and (key not in longer or total < longer[key][0]):
                    longer[key] = total, [*order, spot]
            yield None
        routes = longer
    length, order = min(routes.values())
    return RobotResult(length, True, length, order, table, room)
