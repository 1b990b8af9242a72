"""How far a tile is from the start, or from another origin, and when the route passes it."""

from pysolvers.contract.teaching import Story
from pysolvers.core.errors import Note
from pysolvers.puzzles.robot.paths import flood, shortest_path
from pysolvers.puzzles.robot.puzzle import DIRT, FURNITURE, Room
from pysolvers.puzzles.robot.result import RobotResult


def story(room: Room, solved: RobotResult, cell: int, origin: int | None) -> Story:
    if room.cells[cell] == FURNITURE:
        return Story([Note("robot.story_furniture")])
    path = shortest_path(room, room.spots[0] if origin is None else origin, cell)
    if not path:
        return Story([Note("robot.story_cut_off")], list(flood(room, cell)))
    if origin is not None:
        return Story([Note("robot.story_leg", count=len(path) - 1, **room.position(origin))], path)
    notes = [Note("robot.story_distance", count=len(path) - 1) if path[1:] else Note("robot.story_start")]
    moves = [move for move, tile in enumerate(solved.layers()["walk"]) if tile == cell and move]
    if moves and room.cells[cell] == DIRT:
        notes.append(Note("robot.story_cleaned", move=moves.pop(0)))
    if moves:
        notes.append(Note("robot.story_passed", moves=", ".join(map(str, moves))))
    return Story(notes, path)
