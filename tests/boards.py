"""Hypothesis strategies for small boards of each puzzle."""

from hypothesis import strategies as st

from pysolvers.puzzles.lights.board import Barn
from pysolvers.puzzles.robot.board import Room
from pysolvers.puzzles.sandcastle.board import Castle


@st.composite
def rooms(draw, max_side=7, max_dirt=5):
    width, height = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    cells = draw(st.lists(st.sampled_from("...x"), min_size=width * height, max_size=width * height))
    spots = draw(st.lists(st.integers(0, width * height - 1), min_size=1, max_size=max_dirt + 1, unique=True))
    for cell in spots:
        cells[cell] = "o" if cell == spots[0] else "*"
    return Room(width, height, "".join(cells).encode())


@st.composite
def castles(draw, max_side=8):
    width, height = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    letters = st.sampled_from(draw(st.sampled_from(["..123456789", ".1122334", ".19"])))
    cells = draw(st.lists(letters, min_size=width * height, max_size=width * height))
    return Castle(width, height, "".join(cells).encode())


@st.composite
def barns(draw, max_side=4):
    size = draw(st.integers(1, max_side))
    room = st.integers(0, size * size - 1)
    count = draw(st.integers(0, 3 * size * size))
    return Barn.from_switches(size, draw(st.lists(st.tuples(room, room), min_size=count, max_size=count)))


BOARDS = {"robot": rooms(), "sandcastle": castles(), "lights": barns()}
