"""Choose between the tuned solver and the plain methods."""

from pysolvers.contract.puzzle import Puzzle
from pysolvers.contract.teaching import run_method
from pysolvers.core.board import B
from pysolvers.core.names import choose
from pysolvers.core.result import R, Search

TIME_LIMIT = 10.0
SOLVER = "solver"


def start(puzzle: Puzzle[B, R], board: B, method: str | None = None) -> Search[R]:
    """The tuned solver's search, or a plain method's. Raises InputError if that cannot be run."""
    plain = choose({SOLVER: None, **puzzle.teaching.methods}, method)
    if plain is None:
        return puzzle.search(board)
    plain.admit(board)
    return run_method(puzzle.teaching, plain, board)
