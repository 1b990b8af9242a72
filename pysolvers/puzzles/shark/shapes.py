"""Seas of named shapes."""

from functools import partial

from pysolvers.puzzles.shark.puzzle import PUZZLE

# A sea full of fish, mostly small ones: the most meals, and so the most searches.
SHAPES = {"worst": partial(PUZZLE.scattered, mix="1111112223456")}
