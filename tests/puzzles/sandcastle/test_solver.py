"""The sandcastle's solver against the plain methods: the answer, and the wave of every cell."""

from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pysolvers
from pysolvers.puzzles.sandcastle import shapes, solver
from pysolvers.puzzles.sandcastle.puzzle import PUZZLE, Castle
from pysolvers.puzzles.sandcastle.solver import fall_queue, fuses, tiling
from tests.boards import castles


def check(castle, method="queue"):
    result, plain = pysolvers.solve(castle), pysolvers.solve(castle, method=method)
    assert (result.answer, result.proven) == (plain.answer, True)
    assert result.waves == plain.waves


@settings(max_examples=200)
@given(castles(max_side=10))
def test_agrees_with_a_rescan(castle):
    check(castle, "rescan")


@settings(max_examples=300)
@given(castles(max_side=10), st.integers(1, 5), st.sampled_from([0.01, 0.1, 0.3, 1, 25]))
def test_agrees_for_any_size_of_plot_and_any_moment_of_handover(castle, side, cells_per_work):
    with (
        patch.object(tiling, "MOST_SIDE", side),
        patch.object(fall_queue, "_SLICE", 3),
        patch.object(solver, "_CELLS_PER_HANDOVER_WORK", cells_per_work),
    ):
        check(castle)


@pytest.mark.parametrize("firmness", "123456789")
def test_every_firmness_with_every_set_of_empty_neighbours(firmness):
    rings = [f"{ring:08b}".replace("0", ".").replace("1", "9") for ring in range(256)]
    rows = [(ring[:3], ring[3] + firmness + ring[4], ring[5:]) for ring in rings]
    check(Castle.from_rows(*("".join(blocks) for blocks in zip(*rows, strict=True))))


@pytest.mark.parametrize("letters", [b".123456789", b"1234", b"4", b"2344455"])
@pytest.mark.parametrize(
    ("width", "height"), [(tiling.MOST_SIDE, 40), (tiling.MOST_SIDE + 1, 95), (7, 200), (20, 200)]
)
def test_castles_of_one_block_and_of_several(letters, width, height):
    check(PUZZLE.scattered(Random(1), width, height, letters.decode()))


@pytest.mark.parametrize("cells_per_work", [0.0001, 25])
def test_more_waves_than_a_byte_can_count(monkeypatch, cells_per_work):
    monkeypatch.setattr(solver, "_CELLS_PER_HANDOVER_WORK", cells_per_work)
    castle = shapes.worst(Random(1), 100, 20)
    assert pysolvers.solve(castle).answer > 512
    check(castle)


def fused(rng):
    """Hard sand with soft straight lines in all eight directions, which cross, meet and reach the edge."""
    width, height = rng.randint(1, 16), rng.randint(1, 16)
    cells = bytearray(rng.choices(b"9.28", (60, 1, 1, 1), k=width * height))
    row, column = rng.randrange(height), rng.randrange(width)
    cells[row * width + column] = ord(".")
    for down, right in rng.choices(fuses.WAYS, k=rng.randint(1, 6)):
        for _ in range(rng.randint(1, 12)):
            if 0 <= row + down < height and 0 <= column + right < width:
                row, column = row + down, column + right
                cells[row * width + column] = ord("1")
    return Castle(width, height, bytes(cells))


@pytest.mark.parametrize("longest", [2, 4096])
def test_fuses_in_every_direction(monkeypatch, longest):
    burnt, measure = set(), fuses.Fuses.length

    def length(self, row, column, way):
        if found := measure(self, row, column, way):
            burnt.add(way)
        return found

    monkeypatch.setattr(fuses.Fuses, "length", length)
    monkeypatch.setattr(fuses, "_LONGEST", longest)
    monkeypatch.setattr(fall_queue, "_WAVES_BETWEEN_LOOKS", 1)
    for seed in range(1500):
        check(fused(Random(seed)))
    assert burnt == set(fuses.WAYS)


def test_a_small_castle_needs_no_slices():
    assert list(solver.search(shapes.worst(Random(1), 21, 15))) == []


def test_the_map_is_made_once():
    result = pysolvers.solve(Castle.from_rows(".19"))
    assert result.layers()["falls"].tolist() == [0, 1, -1]
    assert result.layers()["falls"] is result.layers()["falls"]
