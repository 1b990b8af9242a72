"""The castles that programs are tried on, each inside the empty ring that the judges promise."""

from collections.abc import Callable
from functools import partial
from random import Random

from pysolvers.puzzles.sandcastle import generate
from pysolvers.puzzles.sandcastle.board import Castle
from pysolvers.puzzles.sandcastle.formats import JUDGE_SIDE

# Mixes of cells. Those of middling firmness last the most waves.
_MIXES = b".123456789", b"123456789", b"34455", b"4455667", b"45678", b"..5678", b"23456999"


def _ringed(*rows: str) -> Castle:
    shore = "." * (len(rows[0]) + 2)
    return Castle.from_rows(shore, *(f".{row}." for row in rows), shore)


def _castles(*pictures: str) -> list[Castle]:
    return [_ringed(*picture.split()) for picture in pictures]


PROBES = _castles("1", "111 111 111", "99 99")
EDGES = [
    Castle.from_rows("."),
    *_castles(".", "9", "8", "5", "11", "1 1", "18", "81", "1 8", "8 1", "1. .8", ".1 8.", "88"),
    *_castles("777", "999 9.9 999", "999 919 999", "919 919 999", "77778", "444 444 444", "8 7 7 7 7"),
]


def random(rng: Random, scale: float) -> Castle:
    most = 4 + round(12 * scale)
    width = rng.randint(3, most)
    height = width if rng.random() < 0.35 else rng.randint(3, most)
    return generate.mixed(rng, width, height, rng.choice(_MIXES))


def _winding(side: int, rng: Random) -> list[Castle]:
    return [generate.worst(rng, side, side)]


def _mixed(width: int, height: int, letters: bytes, rng: Random) -> list[Castle]:
    """Made from random bytes, which is far quicker than choosing a million cells one by one."""
    across = width - 2
    inside = rng.randbytes(across * (height - 2)).translate((letters * 256)[:256]).decode()
    return [_ringed(*(inside[start : start + across] for start in range(0, len(inside), across)))]


LADDER = [partial(_winding, side) for side in (20, 40, 80, 160, 400, JUDGE_SIDE)]
HEAVY: list[Callable[[Random], list[Castle]]] = [
    partial(_mixed, JUDGE_SIDE, 5, b"345678"),
    partial(_mixed, 5, JUDGE_SIDE, b"345678"),
    partial(_mixed, 100, 100, b"34455"),
    partial(_mixed, JUDGE_SIDE, JUDGE_SIDE, b".123456789"),
]
