"""The trace that is worked out for a winding castle, against the one that the method records."""

from dataclasses import replace
from itertools import pairwise
from random import Random
from unittest.mock import patch

from hypothesis import assume, given, settings

import pysolvers
from pysolvers.contract.teaching import record
from pysolvers.core.trace import STEP_COLUMNS
from pysolvers.puzzles.sandcastle import shapes, transcript
from pysolvers.puzzles.sandcastle.method import METHODS
from tests.boards import castles


def shown(method, castle):
    """All that the page is sent. A step's changes have no order, and one of 0 is none."""
    recording = record(method, castle, pysolvers.solve(castle))
    try:
        while True:
            next(recording)
    except StopIteration as end:
        trace, result, *rest = end.value
    columns = {name: trace.rows[at :: len(STEP_COLUMNS)] for at, name in enumerate(STEP_COLUMNS)}
    steps = [trace.changes[start:end] for start, end in pairwise([0, *columns.pop("changes")])]
    changes = [sorted(pair for pair in zip(log[::2], log[1::2], strict=True) if pair[1]) for log in steps]
    logs = [trace.tape, trace.examined, trace.skipped, trace.fronts, vars(trace.steps), vars(trace.chapters)]
    return columns, changes, logs, trace.facts, trace.sizes, trace.fills, result.waves, rest


def check(castle):
    method = METHODS["queue"]
    assert method.transcript.suits(castle, pysolvers.solve(castle))
    assert shown(method, castle) == shown(replace(method, transcript=None), castle)


@settings(max_examples=200)
@given(castles(max_side=10))
def test_on_any_castle_with_a_wave(castle):
    assume(pysolvers.solve(castle).answer)
    with patch.object(transcript, "_FEWEST_WAVES", 1):
        check(castle)


def test_on_a_winding_castle():
    check(shapes.worst(Random(1), 160, 160))
