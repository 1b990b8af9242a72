"""Shortest ways across a room."""

from pysolvers.robot.board import Room


def flood(room: Room, origin: int) -> dict[int, int]:
    """The steps from a tile to each tile that can be reached from it, nearest first."""
    steps, queue = {origin: 0}, [origin]
    for tile in queue:
        for neighbour in room.steps_from(tile):
            if neighbour not in steps:
                steps[neighbour] = steps[tile] + 1
                queue.append(neighbour)
    return steps


def shortest_path(room: Room, origin: int, goal: int) -> list[int]:
    """The tiles of one shortest way, both ends included; empty if there is none."""
    steps = flood(room, goal)
    if origin not in steps:
        return []
    path = [origin]
    while path[-1] != goal:
        path.append(min(room.steps_from(path[-1]), key=steps.__getitem__))
    return path
