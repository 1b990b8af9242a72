"""Reading a clean grid as one block changes nothing but the speed."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

import pysolvers
from pysolvers.puzzles.robot.puzzle import PUZZLE
from pysolvers.text import grids
from tests.boards import rooms


def outcome(text):
    try:
        return pysolvers.read(text, puzzle="robot")
    except pysolvers.InputError as error:
        return str(error)


@settings(max_examples=300)
@given(rooms(max_side=4), st.integers(0, 60), st.integers(0, 1), st.sampled_from(["", *"o.\n ,?é0"]))
def test_a_typo_gets_the_same_reading_as_line_by_line(room, place, removed, typo):
    clean = PUZZLE.dialects[0].write([room, room])
    place %= len(clean)
    text = clean[:place] + typo + clean[place + removed :]
    with patch.object(grids, "_read_clean_block", return_value=None):
        slow = outcome(text)
    assert outcome(text) == slow
