"""The page's jobs that solve a board, and the results that they keep for the jobs that build on one."""

from collections.abc import Generator
from dataclasses import dataclass, field

from pysolvers import catalogue
from pysolvers.bridge.replies import Layers, News, Summary
from pysolvers.core.board import Board
from pysolvers.core.clock import results
from pysolvers.core.errors import InputError, Note
from pysolvers.core.result import Result


@dataclass
class Solved:
    board: Board
    result: Result  # the best so far
    # What each method's explanation shows. Where routes tie, it may not be the solver's.
    explained: dict[str, Result] = field(default_factory=dict)


# Under the ticket that the page gave `solve`. Results are large, so each `solve` drops the last one's.
_kept: dict[int, Solved] = {}


def redeem(ticket: int) -> Solved:
    if ticket not in _kept:
        raise InputError(Note("page.result_gone"))
    return _kept[ticket]


def _improvements(board: Board) -> Generator[Result | None, None, None]:
    """Each result of the solver's search, once. The last is the proven one."""
    board.validate()
    told = None
    for best in results(catalogue.find(board.puzzle).search(board)):
        yield None if best is told else best
        told = best


def first_result(board: Board) -> Generator[None, None, Result]:
    found = _improvements(board)
    while (best := next(found)) is None:
        yield
    return best


def _summary(result: Result) -> Summary:
    return {"answer": result.answer, "proven": result.proven, "progress": result.progress()}


def answer(board: Board) -> Generator[Summary | None, None, None]:
    """Only the numbers, for a list of cases."""
    for best in _improvements(board):
        yield _summary(best) if best else None


def preview(board: Board) -> Generator[None, None, Layers]:
    """Only the drawing, for the thumbnail of a small board."""
    layers: Layers = {}
    for best in _improvements(board):
        layers = best.layers() if best and best.proven else layers
        yield
    return layers


def solve(board: Board, ticket: int) -> Generator[News | None, None, None]:
    """The numbers as soon as they change, then the drawing if the answer has."""
    drawn = None
    _kept.clear()
    for best in _improvements(board):
        if best is None:
            yield None
            continue
        _kept.setdefault(ticket, Solved(board, best)).result = best
        yield {"summary": _summary(best)}
        if best.proven or best.answer != drawn:
            drawn = best.answer
            yield {"layers": best.layers()}
