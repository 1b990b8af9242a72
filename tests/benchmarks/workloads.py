"""The judges' largest inputs, as text made from a seed. Also runs in Pyodide."""

from collections.abc import Callable
from itertools import pairwise
from random import Random


def beside(cell: int, side: int) -> list[int]:
    row, column = divmod(cell, side)
    moves = ((row > 0, -side), (column > 0, -1), (column < side - 1, 1), (row < side - 1, side))
    return [cell + move for possible, move in moves if possible]


def spread(tiles: list[str], side: int, origin: int) -> list[int]:
    """The tiles that can be reached in a square room, nearest first."""
    found, known = [origin], {origin}
    for tile in found:
        for neighbour in beside(tile, side):
            if neighbour not in known and tiles[neighbour] != "x":
                known.add(neighbour)
                found.append(neighbour)
    return found


def bare_room(rng: Random, side: int, furniture: float) -> tuple[list[str], list[int]]:
    """A square room with its robot, and the floor within its reach, which is a good part of the room."""
    while True:
        tiles = rng.choices(".x", (1 - furniture, furniture), k=side * side)
        robot, *floor = spread(tiles, side, rng.randrange(side * side))
        if 3 * len(floor) > len(tiles):
            tiles[robot] = "o"
            return tiles, floor


def room_text(tiles: list[str], width: int) -> str:
    rows = ["".join(tiles[start : start + width]) for start in range(0, len(tiles), width)]
    return "\n".join([f"{width} {len(rows)}", *rows, ""])


def rooms(seed: int, cases: int, side: int, dirt: int = 10) -> str:
    """Rooms that are a fifth furniture, with their dirt scattered."""
    rng, text = Random(seed), ""
    for _ in range(cases):
        tiles, floor = bare_room(rng, side, 0.2)
        for tile in rng.sample(floor, dirt):
            tiles[tile] = "*"
        text += room_text(tiles, side)
    return text + "0 0\n"


def castle_text(inside: list[str]) -> str:
    """These rows within a ring of empty cells."""
    shore = "." * (len(inside[0]) + 2)
    return "\n".join(
        ["1", f"{len(inside) + 2} {len(shore)}", shore, *(f".{row}." for row in inside), shore, ""]
    )


def mixed_castle(seed: int, letters: str, side: int = 1000) -> str:
    rng = Random(seed)
    return castle_text(["".join(rng.choices(letters, k=side - 2)) for _ in range(side - 2)])


def snake_castle(side: int = 1000) -> str:
    """Hard walls around one soft corridor, which winds from the top left to the bottom."""
    length = side - 4
    turns = ("9" * length + "19", "91" + "9" * length)
    inside = ["9" * (length + 2), "1" * (length + 1) + "9"]
    for turn in range((length - 1) // 2):
        inside += (turns[turn % 2], "9" + "1" * length + "9")
    return castle_text(inside + inside[:1] * (side - 2 - len(inside)))


def barn_text(side: int, switches: list[tuple[int, int]]) -> str:
    names = [f"{x} {y}" for x in range(1, side + 1) for y in range(1, side + 1)]
    return "\n".join([f"{side} {len(switches)}", *(f"{names[a]} {names[b]}" for a, b in switches), ""])


def roaming_barn(seed: int, side: int) -> str:
    """Each room lights one more, somewhere beside the lit ones, so the walker keeps crossing the barn."""
    rng, order, known = Random(seed), [0], {0}
    dark: list[int] = []
    while len(order) < side * side:
        dark += [room for room in beside(order[-1], side) if room not in known]
        known.update(dark[-4:])
        order.append(dark.pop(rng.randrange(len(dark))))
    return barn_text(side, rng.sample(list(pairwise(order)), len(order) - 1))


WORKLOADS: dict[str, Callable[[int], str]] = {
    "robot-judge": lambda seed: rooms(seed, 100, 20),
    "robot-wide": lambda seed: rooms(seed, 50, 100),
    "sand-random": lambda seed: mixed_castle(seed, ".123456789"),
    "sand-soft": lambda seed: mixed_castle(seed, "1234"),
    "sand-fours": lambda seed: mixed_castle(seed, "4"),
    "sand-snake": lambda seed: snake_castle(),
    "lights-judge": lambda seed: roaming_barn(seed, 100),
    "lights-wide": lambda seed: roaming_barn(seed, 316),
}
