"""Rooms of named shapes. All their dirt can be reached."""

from random import Random

from pysolvers.kit.shapes import corridors
from pysolvers.puzzles.robot.paths import flood
from pysolvers.puzzles.robot.puzzle import DIRT, FLOOR, FURNITURE, JUDGE_DIRT, PUZZLE, ROBOT, Room


def scattered(rng: Random, width: int, height: int, dirt: int | None = None) -> Room:
    return _inhabit(rng, PUZZLE.scattered(rng, width, height), dirt)


def furnished(rng: Random, width: int, height: int, dirt: int | None = None) -> Room:
    """Tables and sofas, with room to pass between them."""
    cells = bytearray([FLOOR]) * (width * height)
    for _ in range(width * height // 4):
        across, down = rng.choice(((1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (3, 2), (2, 3), (4, 1), (1, 4)))
        if across >= width or down >= height:
            continue
        top, left = rng.randint(0, height - down), rng.randint(0, width - across)
        rows = range(max(top - 1, 0), min(top + down + 1, height))
        first, last = max(left - 1, 0), min(left + across + 1, width)
        if not any(FURNITURE in cells[row * width + first : row * width + last] for row in rows):
            for row in range(top, top + down):
                cells[row * width + left : row * width + left + across] = [FURNITURE] * across
    return _inhabit(rng, Room(width, height, bytes(cells)), dirt)


def maze(rng: Random, width: int, height: int) -> Room:
    solid = Room(width, height, b"x" * (width * height))
    return _inhabit(rng, solid.painted(corridors(rng, width, height), FLOOR), None)


def dusty(rng: Random, width: int, height: int) -> Room:
    """Far more dirt than any judge gives."""
    return scattered(rng, width, height, min(100, width * height // 6))


def worst(rng: Random, width: int, height: int) -> Room:
    """The most dirt that a judge gives, and no furniture, so that every flood covers the room."""
    return _inhabit(rng, Room(width, height, b"." * (width * height)), JUDGE_DIRT)


def _inhabit(rng: Random, room: Room, dirt: int | None) -> Room:
    """Put the robot and the dirt in a large connected part of the floor."""
    bare = room.painted(room.find_all(ROBOT), FLOOR)
    floor = bare.find_all(FLOOR)
    part = max((list(flood(bare, rng.choice(floor))) for _ in range(3)), key=len)
    if dirt is None:
        dirt = min(JUDGE_DIRT, 2 + len(room.cells) // 30)
    start, *dirty = rng.sample(part, min(dirt + 1, len(part)))
    return bare.painted([start], ROBOT).painted(dirty, DIRT)


SHAPES = {"random": scattered, "furnished": furnished, "maze": maze, "dusty": dusty, "worst": worst}
