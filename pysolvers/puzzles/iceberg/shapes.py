"""Icebergs of named shapes. None has more ice than the judge's."""

from math import isqrt
from random import Random

from pysolvers.kit import shapes
from pysolvers.puzzles.iceberg.puzzle import MOST_ICE, Berg


def _afloat(width: int, height: int, rows: list[str]) -> Berg:
    shapes.require_sides(width, height, 3)
    above = (height - len(rows)) // 2
    return Berg.from_rows(
        *(row.center(width, "0") for row in [""] * above + rows + [""] * (height - above - len(rows)))
    )


def _block(width: int, height: int) -> tuple[int, int]:
    return min(width - 2, isqrt(MOST_ICE)), min(height - 2, isqrt(MOST_ICE))


def waisted(rng: Random, width: int, height: int) -> Berg:
    """Two high halves and a lower seam, which split late."""
    across, down = _block(width, height)
    return _afloat(width, height, ["6".center(across, "A")] * down)


def worst(rng: Random, width: int, height: int) -> Berg:
    """One high block, which takes the longest to melt and never splits."""
    across, down = _block(width, height)
    return _afloat(width, height, ["A" * across] * down)


SHAPES = {"waisted": waisted, "worst": worst}
