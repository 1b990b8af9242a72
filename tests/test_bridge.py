"""The page's jobs, which share one interpreter and take turns in it."""

from types import SimpleNamespace

import pytest

import pysolvers
from pysolvers import bridge
from pysolvers.bridge import wire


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
    run("solve", board=room, ticket=1)
    first = run("explain", ticket=1, method=method, patient=False)["value"]["facts"]["orders"][0][1][0]
    story = run("story", ticket=1, cell=room.spots[first], origin=None, method=method)["value"]
    assert {"code": "robot.story_cleaned", "values": {"move": 2}} in story["notes"]


def test_a_ticket_names_one_result_and_never_a_later_boards():
    for ticket, text in enumerate(["o.*", "o*"]):
        run("solve", board=pysolvers.read(text)[0], ticket=ticket)
    assert run("play", ticket=1, moves=[1])["value"]["done"]
    assert run("play", ticket=0, moves=[1])["error"]["code"] == "page.result_gone"


def test_a_text_that_fits_several_puzzles_comes_with_each_ones_answer():
    reply = run("read", saved=b"1 1\n0\n", puzzle=None, on_screen="robot")["value"]
    assert reply["answers"].items() >= {"tomatoes": -1, "walls": 1}.items()
