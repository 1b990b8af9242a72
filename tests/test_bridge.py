"""The page's jobs, which share one interpreter and take turns in it."""

from types import SimpleNamespace

import pytest

import pysolvers
from pysolvers import bridge, catalogue
from pysolvers.bridge import solve_jobs, wire
from pysolvers.generating import generate


def test_a_job_gets_its_own_boards_result_while_the_page_solves_another():
    large = generate(catalogue.find("sandcastle"), "soft", (300, 300), 1)
    [small] = pysolvers.read("1 2\n.1")
    waiting, turns = solve_jobs.solved(large), 0
    try:
        while True:
            next(waiting)
            list(solve_jobs.solve(small))
            turns += 1
    except StopIteration as end:
        assert end.value.answer == pysolvers.solve(large).answer > 1
    assert turns > 0


def run(job, **request):
    reply = wire.decode(bridge.start(1, job, SimpleNamespace(to_bytes=lambda: wire.encode(request))))
    while "progress" in reply:
        reply = wire.decode(bridge.advance(1))
    return reply


@pytest.mark.parametrize("job", [lambda: 1 // 0, lambda: object(), lambda: (object() for _ in "x")])
def test_a_job_that_fails_ends_alone_and_says_why(job, monkeypatch):
    monkeypatch.setitem(bridge.JOBS, "faulty", job)
    reply = run("faulty")
    assert reply["error"]["code"] == "page.job_failed"
    assert reply["error"]["values"]["cause"] in reply["traceback"]
    assert run("write_answers", puzzle="robot", dialect="icpc", answers=[3])["value"] == "3\n"


@pytest.mark.parametrize("method", ["orders", "subsets"])
def test_a_story_follows_the_route_that_the_explanation_walks(method):
    [room] = pysolvers.read("*.o.*")
    run("solve", board=room)
    first = run("explain", board=room, method=method, patient=False)["value"]["facts"]["orders"][0][1][0]
    story = run("story", board=room, cell=room.spots[first], origin=None, method=method)["value"]
    assert {"code": "robot.story_cleaned", "values": {"move": 2}} in story["notes"]
