"""The robot's solver against the plain methods, with little dirt."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers.puzzles.robot import shapes
from pysolvers.puzzles.robot.paths import flood, shortest_path
from pysolvers.puzzles.robot.puzzle import FURNITURE, Room
from pysolvers.puzzles.robot.solver import distances, search, subset_dp
from tests.boards import rooms
from tests.puzzles.robot.rooms import KINDS, plain_answer, plain_table, replay, run, seeded_room


def check(room):
    _, result = run(search(room))
    assert result.distances == plain_table(room)
    assert (result.answer, result.proven, result.lower_bound) == (plain_answer(room), True, result.answer)
    if result.answer < 0:
        assert result.order == result.path == []
    else:
        replay(room, result)


@settings(max_examples=200)
@given(rooms(max_side=8, max_dirt=7))
def test_agrees_with_the_plain_method(room):
    check(room)


@pytest.mark.parametrize("kind", KINDS)
def test_agrees_with_the_plain_method_on_seeded_rooms(kind):
    for seed in range(45):
        check(seeded_room(kind, seed, dirt=seed % 9))


@pytest.mark.parametrize("dirt", [subset_dp.MOST_DIRT, subset_dp.MOST_DIRT + 1])
def test_either_side_of_the_most_dirt_that_is_ordered_outright(dirt):
    check(seeded_room("scattered", 1, dirt))


def test_dirt_that_is_cut_off_still_has_its_distances():
    _, result = run(search(Room.from_rows("o*x*.*")))
    assert result.answer == -1
    assert result.distances == [[0, 1, -1, -1], [1, 0, -1, -1], [-1, -1, 0, 2], [-1, -1, 2, 0]]


@pytest.mark.parametrize("overhead", [0, 2, 5, 1000])
def test_the_table_is_the_same_whenever_the_queue_takes_over(monkeypatch, overhead):
    monkeypatch.setattr(distances, "_STEP_OVERHEAD", overhead)
    monkeypatch.setattr(distances, "_HEAD_START", 0)
    monkeypatch.setattr(distances, "_SLICE", 50)
    for seed in range(25):
        rng = Random(seed)
        maze = shapes.maze(rng, rng.randint(1, 24), rng.randint(9, 24))
        cells = [rng.choice(b"x.") if tile in b"x." and rng.random() < 0.1 else tile for tile in maze.cells]
        room = Room(maze.width, maze.height, bytes(cells))
        assert run(distances.distance_table(room))[1] == plain_table(room)


def test_a_long_winding_room():
    check(shapes.maze(Random(1), 61, 61))


def test_a_judges_room_needs_few_slices():
    assert len(run(search(shapes.scattered(Random(1), 20, 20)))[0]) <= 1


@given(rooms(max_side=9), st.data())
def test_a_shortest_path_is_as_long_as_a_flood_says(room, draws):
    floor = [tile for tile, letter in enumerate(room.cells) if letter != FURNITURE]
    origin = draws.draw(st.sampled_from(floor))
    steps = flood(room, origin)
    for goal in floor:
        path = shortest_path(room, origin, goal)
        assert len(path) - 1 == steps.get(goal, -1)
        assert not path or (path[0], path[-1]) == (origin, goal)
        assert all(path[index + 1] in room.steps_from(tile) for index, tile in enumerate(path[:-1]))
