"""Explanations, stories and games, for every puzzle in the catalogue."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import pysolvers
from pysolvers import catalogue
from pysolvers.bridge.listing import listing
from pysolvers.contract import teaching
from pysolvers.contract.teaching import ACT, LEVELS
from pysolvers.core.trace import MAX_VALUES
from pysolvers.generating import generate
from tests.boards import BOARDS
from tests.measures import nearest_first_loss, rounds_of_search, waves_by_rescan

METHODS = [(name, method) for name, puzzle in catalogue.PUZZLES.items() for method in puzzle.teaching.methods]


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def record(board, name, patient=False, **changes):
    lessons = catalogue.find(board.puzzle).teaching
    method = replace(lessons.methods[name], **changes)
    return teaching.record(lessons, method, board, pysolvers.solve(board), patient=patient)


def explain(board, name, **changes):
    trace = finish(record(board, name, **changes)).trace
    kinds, stride = list(trace.kinds), 4 + MAX_VALUES
    rows = [trace.steps[at : at + stride] for at in range(0, len(trace.steps), stride)]
    return trace, [(kinds[row[0]][0], dict(zip(kinds[row[0]][1:], row[4:], strict=False))) for row in rows]


def follow_hints(board, moves):
    lessons, solved = catalogue.find(board.puzzle).teaching, pysolvers.solve(board)
    moves = list(moves)
    while not (position := lessons.play(board, solved, moves)).done:
        moves.append(finish(lessons.hint(board, solved, moves)).move)
        assert not lessons.play(board, solved, moves).refused
        assert len(moves) < 500
    assert finish(lessons.hint(board, solved, moves)).move is None
    return position


def some_moves(data, board):
    return data.draw(st.lists(st.integers(ACT, board.width * board.height - 1), max_size=6))


@pytest.mark.parametrize(("name", "method"), METHODS)
@given(data=st.data())
def test_each_explanation_ends_in_the_solvers_answer(name, method, data):
    board = data.draw(BOARDS[name])
    answer = pysolvers.solve(board).answer
    trace, steps = explain(board, method)
    assert trace.answer == answer == pysolvers.solve(board, method=method).answer
    code, values = steps[-1]
    assert code == "robot.cut_off" if answer < 0 else (code, values["count"]) == (f"{name}.end", answer)


@pytest.mark.parametrize(("name", "method"), METHODS)
def test_every_event_marks_a_part_of_the_listing(name, method):
    lessons = catalogue.find(name).teaching
    trace, _ = explain(lessons.challenge(Random(1), "easy"), method)
    marked = 0
    for _, events in listing(lessons.methods[method].run, trace.events):
        marked |= events
    assert marked == 2 ** len(trace.events) - 1 > 0


def test_a_method_over_its_budget_says_so_and_the_robot_still_walks():
    [room] = pysolvers.read("o********")
    trace, steps = explain(room, "orders", budget=2000)
    assert trace.answer is None
    assert "step.over_budget" in dict(steps)
    assert steps[-1] == ("robot.end_stopped", {"count": 8})
    assert "robot.end" not in dict(steps)


LARGE = {"robot": ("worst", 9), "sandcastle": ("worst", 40), "lights": ("worst", 30)}


@pytest.mark.parametrize(("name", "method"), METHODS)
def test_a_method_that_is_told_to_stop_ends_by_saying_so(name, method):
    recording = record(generate(catalogue.find(name), LARGE[name][0], (LARGE[name][1],) * 2, 1), method)
    next(recording)
    with pytest.raises(StopIteration) as end:
        recording.send(True)
    trace, stride = end.value.value.trace, 4 + MAX_VALUES
    stop, last = (list(trace.kinds)[trace.steps[at * stride]][0] for at in (trace.stopped_at, -1))
    assert (stop, trace.answer) == ("step.stopped", None)
    assert "stopped" in last


def test_only_a_linear_method_is_let_run_past_its_budget():
    castle = generate(catalogue.find("sandcastle"), "worst", (40, 40), 1)
    answers = [finish(record(castle, name, True, budget=1)).trace.answer for name in ("rescan", "queue")]
    assert answers == [None, pysolvers.solve(castle).answer]


@pytest.mark.parametrize(("name", "method"), [pair for pair in METHODS if pair[1] != "rounds"])
@given(data=st.data())
def test_the_projected_work_is_what_a_whole_run_counts(name, method, data):
    board = data.draw(BOARDS[name])
    trace, _, counted = finish(record(board, method))
    project = catalogue.find(name).teaching.methods[method].project
    assert project(board, pysolvers.solve(board), trace) == counted == trace.work


@pytest.mark.parametrize("shape", catalogue.find("lights").shapes)
def test_the_projected_work_of_the_rounds_is_near_the_count(shape):
    barn = generate(catalogue.find("lights"), shape, (24, 24), 1)
    counted = finish(record(barn, "rounds")).whole_work
    trace, _, projected = finish(record(barn, "rounds", budget=counted // 40))
    assert trace.work < counted / 5
    assert 0.5 < projected / counted < 2


@pytest.mark.parametrize("method", ["orders", "subsets"])
@given(BOARDS["robot"])
@example(*pysolvers.read("*.o.*"))
@example(*pysolvers.read("x*x\no*.\nx*x"))
def test_the_robot_walks_the_order_that_is_listed_as_best(method, room):
    trace, steps = explain(room, method)
    if order := tuple(trace.layers["order"]):
        assert trace.facts["orders"][0] == (trace.answer, order)
        improving = [values["shown"] for code, values in steps if code == "robot.order_best"]
        assert all(trace.facts["shown"][shown][1] == order for shown in improving[-1:])
        walk = list(trace.layers["walk"])
        cleaned = {values["spot"]: values["move"] for code, values in steps if code == "robot.clean"}
        assert cleaned == {spot: walk.index(room.spots[spot]) for spot in order}


def test_a_budget_counts_work_as_well_as_events():
    [room] = pysolvers.read("o" + "*" * 75)
    trace, _ = explain(room, "subsets")
    assert trace.answer is None
    assert trace.work < 3_000_000


def test_the_three_spot_room():
    [room] = pysolvers.read(".......\n.o...*.\n.......\n.*...*.\n.......")
    trace, _ = explain(room, "orders")
    assert list(trace.layers["distances"][:4]) == [0, 4, 2, 6]
    assert [length for length, _ in trace.facts["orders"]] == [8, 10, 10, 14, 14, 16]


@given(BOARDS["robot"], st.data())
def test_the_robots_hints_finish_in_the_fewest_moves_from_any_position(room, data):
    solved, moves = pysolvers.solve(room), some_moves(data, room)
    walk = catalogue.find("robot").teaching.play(room, solved, moves).marks["walk"]
    finished = follow_hints(room, moves).marks["walk"]
    if solved.answer >= 0:
        rest = bytearray(room.cells)
        for tile in walk:
            rest[tile] = ord("o" if tile == walk[-1] else ".")
        fewest = pysolvers.solve(replace(room, cells=bytes(rest)), method="orders").answer
        assert len(finished) - len(walk) == fewest


@given(BOARDS["lights"], st.data())
def test_the_barns_hints_light_every_room_that_can_be_lit(barn, data):
    lit = follow_hints(barn, some_moves(data, barn)).marks["lit"]
    assert [divmod(room, barn.width) for room in lit] == pysolvers.solve(barn, method="rounds").lit


@given(BOARDS["sandcastle"])
def test_the_castles_hints_foretell_every_wave(castle):
    assert follow_hints(castle, []).status.values == {"count": pysolvers.solve(castle).answer}


def play(text, *moves):
    [board] = pysolvers.read(text)
    return catalogue.find(board.puzzle).teaching.play(board, pysolvers.solve(board), moves)


def test_a_game_does_not_give_away_that_dirt_is_out_of_reach():
    assert (play("ox*").done, play("o*x*").status.values["left"], play("o*x*", 1).done) == (False, 2, False)
    assert play("ox*", ACT).done
    assert (play("o.*", ACT).slipped, play("o.*", ACT).done) == (True, False)


def test_the_rooms_on_the_way_are_reached():
    assert play("3 3\n1 1 1 2\n1 1 1 3\n1 3 3 3", ACT, 2).marks["visited"] == [0, 1, 2]


@pytest.mark.parametrize("name", catalogue.PUZZLES)
@given(data=st.data())
def test_every_cell_has_a_story(name, data):
    board = data.draw(BOARDS[name])
    solved, cells = pysolvers.solve(board), range(board.width * board.height)
    for cell in cells:
        story = catalogue.find(name).teaching.story(board, solved, cell, None)
        assert story.notes
        assert set(story.cells) <= set(cells)


@given(BOARDS["sandcastle"])
def test_a_cell_falls_just_when_its_story_reaches_its_firmness(castle):
    solved = pysolvers.solve(castle)
    for cell, firmness in enumerate(castle.firmness()):
        if firmness:
            _, *counts, end = catalogue.find("sandcastle").teaching.story(castle, solved, cell, None).notes
            enough = [note.values.get("wave", 0) + 1 for note in counts if note.values["count"] >= firmness]
            assert enough == list(end.values.values())


@pytest.mark.parametrize(
    ("name", "measure", "ranges"),
    [
        ("robot", nearest_first_loss, [(0, 0), (1, 3), (6, 999)]),
        ("sandcastle", waves_by_rescan, [(2, 3), (4, 6), (8, 14)]),
        ("lights", rounds_of_search, [(3, 3), (4, 6), (8, 999)]),
    ],
)
def test_levels_keep_their_measure(name, measure, ranges):
    for level, (least, most) in zip(LEVELS, ranges, strict=True):
        for seed in range(4):
            assert least <= measure(catalogue.find(name).teaching.challenge(Random(seed), level)) <= most
