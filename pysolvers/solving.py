"""Choose between the tuned solver and the plain methods."""

from pysolvers import registry
from pysolvers.puzzle import B, Puzzle, R, Search
from pysolvers.teaching import run_method

TIME_LIMIT = 10.0
SOLVER = "solver"


def start(puzzle: Puzzle[B, R], board: B, method: str | None = None) -> Search[R]:
    """The tuned solver's search, or a plain method's. Raises InputError if that cannot be run."""
    plain = registry.choose({SOLVER: None, **puzzle.teaching.methods}, method)
    if plain is None:
        return puzzle.search(board)
    plain.admit(board)
    return run_method(puzzle.teaching, plain, board)
