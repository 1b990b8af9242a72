"""The page's jobs that solve a board."""

from collections.abc import Generator
from typing import Any

from pysolvers import catalogue
from pysolvers.core.board import Board
from pysolvers.core.result import Result

Json = dict[str, Any]

# The board on the page and its best result so far, on which explanations, stories and games build.
_current: tuple[Board, Result] | None = None
# The results that its explanations show, by method. Where routes tie, they may not be the solver's.
explained: dict[str, tuple[Board, Result]] = {}


def _improvements(board: Board) -> Generator[Result | None, None, None]:
    """Each result of the solver's search, once. The last is the proven one."""
    board.validate()
    search, told = catalogue.find(board.puzzle).search(board), None
    try:
        while True:
            best = next(search)
            yield None if best is told else best
            told = best
    except StopIteration as end:
        yield end.value


def answer(board: Board) -> Generator[Json | None, None, None]:
    """Only the numbers, for a list of cases."""
    for best in _improvements(board):
        yield best.summary() if best else None


def preview(board: Board) -> Generator[None, None, Json]:
    """Only the drawing, for the thumbnail of a small board."""
    layers: Json = {}
    for best in _improvements(board):
        layers = best.layers() if best and best.proven else layers
        yield
    return layers


def solve(board: Board) -> Generator[Json | None, None, None]:
    """The numbers as soon as they change, then the drawing if the answer has."""
    global _current
    drawn = None
    explained.clear()
    for best in _improvements(board):
        if best is None:
            yield None
            continue
        _current = board, best
        yield {"summary": best.summary()}
        if best.proven or best.answer != drawn:
            drawn = best.answer
            yield {"layers": best.layers()}


def solved(board: Board) -> Generator[None, None, Result]:
    """The result that the page is showing for this board; if it has none yet, the first that is found."""
    if _current and _current[0] == board:
        return _current[1]
    results = _improvements(board)
    while (best := next(results)) is None:
        yield
    return best
