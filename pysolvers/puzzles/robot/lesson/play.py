"""Drive the robot yourself. A move is the tile to go to. ACT says that it cannot be done."""

from collections.abc import Generator, Sequence
from random import Random

from pysolvers.contract.teaching import ACT, Hint, Position
from pysolvers.core.clock import finish
from pysolvers.core.errors import Note
from pysolvers.puzzles.robot import generate
from pysolvers.puzzles.robot.board import DIRT, FLOOR, FURNITURE, ROBOT, Room
from pysolvers.puzzles.robot.paths import flood, shortest_path
from pysolvers.puzzles.robot.result import RobotResult
from pysolvers.puzzles.robot.solver.search import search

_HINT_SLICES = 300  # how long a hint may search before it settles for an unproven route
# level -> width, height, dirt, and the range of steps that nearest-first loses by
_LEVELS = {"easy": (7, 5, 3, 0, 0), "medium": (9, 7, 5, 1, 3), "hard": (12, 9, 8, 6, 999)}


def _drive(room: Room, moves: Sequence[int]) -> tuple[list[int], Note | None]:
    """The tiles walked, and why the last move was refused, if it was."""
    walk, refusal = room.spots[:1], None
    for tile in moves:
        refusal = None
        if tile == ACT:
            continue
        if tile == walk[-1]:
            refusal = Note("robot.play_choose")
        elif room.cells[tile] == FURNITURE:
            refusal = Note("robot.play_furniture")
        elif path := shortest_path(room, walk[-1], tile):
            walk += path[1:]
        else:
            refusal = Note("robot.play_no_way")
    return walk, refusal


def _dirt_left(room: Room, walk: list[int]) -> list[int]:
    """The dirt that is still there and can be reached."""
    return sorted(set(room.spots[1:]).difference(walk).intersection(flood(room, room.spots[0])))


def play(room: Room, solved: RobotResult, moves: Sequence[int]) -> Position:
    """Dirt that is out of reach counts as left, so that nothing gives away an answer of -1."""
    walk, refusal = _drive(room, moves)
    left, yours = len(set(room.spots[1:]).difference(walk)), len(walk) - 1
    seen_through = solved.answer < 0 and ACT in moves
    if slipped := solved.answer >= 0 and ACT in moves[-1:]:
        refusal = Note("robot.play_can_be_done")
    if seen_through:
        status = Note("robot.play_impossible")
    elif left:
        status = Note("robot.play_status", moves=yours, left=left)
    elif not solved.proven:
        status = Note("robot.play_done_unproven", yours=yours, best=min(yours, solved.answer))
    elif yours == solved.answer:
        status = Note("robot.play_perfect", yours=yours, best=solved.answer)
    else:
        status = Note("robot.play_done", yours=yours, best=solved.answer)
    notes, done = [refusal] if refusal else [], seen_through or not left
    return Position(status, notes, bool(refusal), slipped, done, walk[-1], {"walk": walk})


def hint(room: Room, solved: RobotResult, moves: Sequence[int]) -> Generator[None, None, Hint]:
    """The first step of a best route from where the player stands, through the dirt that is left."""
    walk, _ = _drive(room, moves)
    left = _dirt_left(room, walk)
    if play(room, solved, moves).done:
        return Hint(Note("play.nothing_left"), None)
    if not left:
        return Hint(Note("robot.hint_cut_off"), ACT)
    cells = bytearray(FURNITURE if cell == FURNITURE else FLOOR for cell in room.cells)
    for tile in left:
        cells[tile] = DIRT
    cells[walk[-1]] = ROBOT
    # A proven room is searched to the end, however long that takes, so that its hints are exact.
    patience = None if solved.proven else _HINT_SLICES
    best = yield from _best_route(Room(room.width, room.height, bytes(cells)), patience)
    row, column = best.path[1]
    values = {"row": row + 1, "column": column + 1}
    note = Note("robot.hint", **values) if best.proven else Note("robot.hint_unproven", **values)
    return Hint(note, row * room.width + column)


def _best_route(room: Room, patience: int | None) -> Generator[None, None, RobotResult]:
    searching, slices = search(room), 0
    while True:
        try:
            best = next(searching)
        except StopIteration as end:
            proven: RobotResult = end.value
            return proven
        slices += best is not None
        if best and patience is not None and slices > patience:
            return best
        yield


def nearest_first(table: list[list[int]], last: int = 0, left: frozenset[int] | None = None) -> int:
    """The length of the route that always goes to the nearest dirt, with its luckiest choice at ties."""
    left = frozenset(range(1, len(table))) if left is None else left
    if not left:
        return 0
    near = min(table[last][spot] for spot in left)
    return near + min(nearest_first(table, spot, left - {spot}) for spot in left if table[last][spot] == near)


def challenge(rng: Random, level: str) -> Room:
    """A room on which nearest-first is best (easy), loses narrowly (medium) or by 6 or more (hard)."""
    width, height, dirt, least, most = _LEVELS[level]
    while True:
        room = generate.furnished(rng, width, height, dirt)
        solved = finish(search(room))
        if len(solved.order) == dirt and least <= nearest_first(solved.distances) - solved.answer <= most:
            return room
