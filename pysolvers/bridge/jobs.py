"""What the page can ask for. Arguments and results are whatever `wire` can carry."""

from collections.abc import Callable, Generator
from dataclasses import asdict
from random import Random
from typing import Any

from pysolvers import generating, registry, teaching
from pysolvers.bridge.listing import listing
from pysolvers.errors import InputError
from pysolvers.puzzle import Board, Result
from pysolvers.text.decode import decode
from pysolvers.text.reader import read_cases

Json = dict[str, Any]

_MAX_ECHOED_BYTES = 2_000_000

# The board on the page and its best result so far, on which explanations, stories and games build.
_current: tuple[Board, Result] | None = None


def catalogue() -> Json:
    """What the page must know before Python has started. The build saves it."""
    return {
        name: {
            "maxSide": puzzle.max_side,
            "defaultSize": puzzle.default_size,
            "dialects": [dialect.name for dialect in puzzle.dialects],
            "shapes": list(puzzle.shapes),
            "methods": list(puzzle.teaching.methods),
        }
        for name, puzzle in registry.PUZZLES.items()
    }


def read(saved: bytes, puzzle: str | None) -> Json:
    """The cases of a text; or its error, with the text as it was read so that it can be mended."""
    try:
        cases = read_cases(saved, puzzle)
    except InputError as error:
        return {"error": error, "text": _echo(saved)}
    return {"boards": cases.boards, "dialect": cases.dialect.name, "notes": cases.notes}


def _echo(saved: bytes) -> str | None:
    try:
        return decode(saved) if len(saved) <= _MAX_ECHOED_BYTES else None
    except InputError:
        return None


def write(boards: list[Board], dialect: str) -> bytes:
    return registry.find_dialect(registry.find(boards[0].puzzle), dialect).write(boards).encode()


def write_answers(puzzle: str, dialect: str, answers: list[int]) -> str:
    return registry.find_dialect(registry.find(puzzle), dialect).write_answers(answers)


def within_bounds(board: Board, dialect: str) -> bool:
    return registry.find_dialect(registry.find(board.puzzle), dialect).within_bounds(board)


def generate(puzzle: str, shape: str, width: int, height: int, seed: int) -> Board:
    board: Board = generating.generate(registry.find(puzzle), shape, (width, height), seed)
    return board


def _improvements(board: Board) -> Generator[Result | None, None, Result]:
    """The solver's search, which yields each result only once."""
    board.validate()
    search, told = registry.find(board.puzzle).search(board), None
    while True:
        try:
            best = next(search)
        except StopIteration as end:
            proven: Result = end.value
            return proven
        yield None if best is told else best
        told = best


def answer(board: Board) -> Generator[Json | None, None, Json]:
    """Only the numbers, for a list of cases."""
    search = _improvements(board)
    try:
        while True:
            best = next(search)
            yield best and best.summary()
    except StopIteration as end:
        summary: Json = end.value.summary()
        return summary


def solve(board: Board) -> Generator[Json | None, None, Json]:
    """The numbers as soon as they change, and the drawing after each better answer."""
    global _current
    search, drawn = _improvements(board), None
    while True:
        try:
            best = next(search)
        except StopIteration as end:
            best = end.value
            _current = board, end.value
            yield {"summary": end.value.summary()}
            return {"summary": end.value.summary(), "layers": end.value.layers()}
        if best is None:
            yield None
            continue
        _current = board, best
        yield {"summary": best.summary()} | ({} if best.answer == drawn else {"layers": best.layers()})
        drawn = best.answer


def _solved(board: Board) -> Generator[None, None, Result]:
    if _current is None or _current[0] != board:
        for _ in solve(board):
            yield
    assert _current is not None
    return _current[1]


def explain(board: Board, method: str | None) -> Generator[int | None, None, Json]:
    """A plain method's trace. Without a name, that of the first method that suits the board."""
    solved = yield from _solved(board)
    lessons = registry.find(board.puzzle).teaching
    name = method or next(name for name, plain in lessons.methods.items() if plain.suits(board))
    plain = registry.choose(lessons.methods, name)
    recording = teaching.record(lessons, plain, board, solved)
    try:
        while True:
            for _ in range(9):
                next(recording)
                yield None
            yield next(recording)
    except StopIteration as end:
        trace = end.value
    return {
        "method": name,
        "kinds": list(trace.kinds),
        "steps": trace.steps,
        "examined": trace.examined,
        "layers": trace.layers,
        "facts": trace.facts,
        "finished": trace.answer is not None,
        "listing": listing(plain.run, trace.events),
    }


def story(board: Board, cell: int, origin: int | None) -> Generator[None, None, Json]:
    solved = yield from _solved(board)
    return registry.find(board.puzzle).teaching.story(board, solved, cell, origin)._asdict()


def play(board: Board, moves: list[int]) -> Generator[None, None, Json]:
    solved = yield from _solved(board)
    return asdict(registry.find(board.puzzle).teaching.play(board, solved, moves))


def hint(board: Board, moves: list[int]) -> Generator[None, None, Json]:
    solved = yield from _solved(board)
    found = yield from registry.find(board.puzzle).teaching.hint(board, solved, moves)
    return found._asdict()


def challenge(puzzle: str, level: str, seed: int) -> Board:
    board: Board = registry.find(puzzle).teaching.challenge(Random(seed), level)
    return board


_ALL: tuple[Callable[..., Any], ...] = (
    *(read, write, write_answers, within_bounds, generate),
    *(answer, solve, explain, story, play, hint, challenge),
)
JOBS = {job.__name__: job for job in _ALL}
