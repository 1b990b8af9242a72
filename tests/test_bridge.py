"""The page's jobs, which share one interpreter and take turns in it."""

import pysolvers
from pysolvers import registry
from pysolvers.bridge import solving
from pysolvers.generating import generate


def test_a_job_gets_its_own_boards_result_while_the_page_solves_another():
    large = generate(registry.find("sandcastle"), "soft", (300, 300), 1)
    [small] = pysolvers.read("1 2\n.1")
    waiting, turns = solving.solved(large), 0
    try:
        while True:
            next(waiting)
            list(solving.solve(small))
            turns += 1
    except StopIteration as end:
        assert end.value.answer == pysolvers.solve(large).answer > 1
    assert turns > 0
