"""Shortest ways across a room."""

from collections.abc import Callable

from pysolvers.puzzles.robot.puzzle import FURNITURE, Room


def flood(room: Room, origin: int, steps_from: Callable[[int], list[int]] | None = None) -> dict[int, int]:
    """The steps from a tile to each tile that can be reached from it, nearest first."""
    steps, queue = {origin: 0}, [origin]
    for tile in queue:
        for neighbour in (steps_from or room.steps_from)(tile):
            if neighbour not in steps:
                steps[neighbour] = steps[tile] + 1
                queue.append(neighbour)
    return steps


def leg(room: Room, origin: int, goal: int) -> list[int]:
    """The tiles after `origin` on the way to `goal`. The way back is the same one."""
    way = shortest_path(room, min(origin, goal), max(origin, goal))
    return way[1:] if origin < goal else way[-2::-1]


def shortest_path(room: Room, origin: int, goal: int) -> list[int]:
    """The tiles of one shortest way, both ends included; empty if there is none.

    Every step leads either towards the goal or away from it, so the shortest way is the one with the
    fewest steps away (Hadlock's method). All that can be reached with none is tried first, then all
    that needs one, and so on. In an open room that looks at little more than the way itself.
    """
    width, cells = room.width, room.cells
    goal_column, last_column, size = goal % width, width - 1, len(cells)
    goal_row_start = goal - goal_column
    goal_row_end = goal_row_start + last_column
    came_from: dict[int, int] = {}
    towards, away = [(origin, origin)], list[tuple[int, int]]()  # steps to try: where to, and from
    while goal not in came_from:
        if not towards:
            if not away:
                return []
            towards, away = away, []
        tile, before = towards.pop()
        if tile in came_from:
            continue
        came_from[tile] = before
        column = tile % width
        if (up := tile - width) >= 0 and up != before and cells[up] != FURNITURE:
            (towards if tile > goal_row_end else away).append((up, tile))
        if (down := tile + width) < size and down != before and cells[down] != FURNITURE:
            (towards if tile < goal_row_start else away).append((down, tile))
        if column > 0 and (left := tile - 1) != before and cells[left] != FURNITURE:
            (towards if column > goal_column else away).append((left, tile))
        if column < last_column and (right := tile + 1) != before and cells[right] != FURNITURE:
            (towards if column < goal_column else away).append((right, tile))
    path = [goal]
    while path[-1] != origin:
        path.append(came_from[path[-1]])
    return path[::-1]
