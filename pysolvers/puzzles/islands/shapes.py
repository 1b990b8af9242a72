"""Charts of named shapes."""

from random import Random

from pysolvers.kit.shapes import winding
from pysolvers.puzzles.islands.puzzle import Chart


def specks(rng: Random, width: int, height: int) -> Chart:
    """A chessboard: the most islands."""
    return Chart.from_rows(*(("10" * width)[row % 2 :][:width] for row in range(height)))


def causeway(rng: Random, width: int, height: int) -> Chart:
    """One strip of land: a recursion is as deep as it is long, whatever the order of its directions."""
    return Chart(width, height, winding(width, height, "1", "0"))


def worst(rng: Random, width: int, height: int) -> Chart:
    """All land: the largest island."""
    return Chart(width, height, b"1" * (width * height))


SHAPES = {"specks": specks, "winding": causeway, "worst": worst}
