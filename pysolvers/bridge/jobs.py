"""What the page can ask for. Arguments and results are whatever `wire` can carry."""

from collections.abc import Callable, Generator
from dataclasses import asdict
from random import Random
from typing import Any

from pysolvers import catalogue, generating
from pysolvers.bridge import check_jobs, solve_jobs
from pysolvers.bridge.listing import listing
from pysolvers.bridge.solve_jobs import Json
from pysolvers.catalogue import read_cases
from pysolvers.contract import teaching
from pysolvers.core.board import Board
from pysolvers.core.errors import InputError, Note
from pysolvers.core.names import choose
from pysolvers.core.words import LANGUAGES, words_of
from pysolvers.text.decode import decode
from pysolvers.text.dialect import Framing
from pysolvers.text.samples import Sample

_MAX_ECHOED_BYTES = 2_000_000


def declarations() -> Json:
    """What the page must know before Python has started. The build saves it."""
    return {
        name: {
            "names": {
                language: {code: words_of(name, language)[code] for code in ("name", "title")}
                for language in LANGUAGES
            },
            "maxSide": puzzle.max_side,
            "defaultSize": puzzle.default_size,
            "dialects": [dialect.name for dialect in puzzle.dialects],
            "batchDialects": [each.name for each in puzzle.dialects if each.framing is not Framing.SINGLE],
            "starters": {dialect: judge.starter for dialect, judge in puzzle.checking().judges.items()},
            "shapes": list(puzzle.shapes),
            "methods": list(puzzle.teaching.methods),
        }
        for name, puzzle in catalogue.PUZZLES.items()
    }


def read(saved: bytes, puzzle: str | None) -> Json:
    """The cases of a text; or its error, with the text as it was read so that it can be mended."""
    try:
        cases = read_cases(saved, puzzle)
    except InputError as error:
        return {"error": error, "text": _echo(saved), "puzzle": error.read_as}
    return {
        "boards": cases.boards,
        "dialect": cases.dialect.name,
        "notes": cases.notes,
        "readableAs": cases.readable_as,
        "samples": cases.samples,
        "link": cases.link,
    }


def judge_samples(puzzle: str, dialect: str, samples: list[list[Any]], answers: list[int]) -> list[Note]:
    judge = catalogue.find(puzzle).dialect(dialect)
    return [Sample(*sample).judge(judge, answers) for sample in samples]


def _echo(saved: bytes) -> str | None:
    try:
        return decode(saved) if len(saved) <= _MAX_ECHOED_BYTES else None
    except InputError:
        return None


def write(boards: list[Board], dialect: str) -> bytes:
    return catalogue.find(boards[0].puzzle).dialect(dialect).write(boards).encode()


def write_answers(puzzle: str, dialect: str, answers: list[int]) -> str:
    return catalogue.find(puzzle).dialect(dialect).write_answers(answers)


def within_bounds(board: Board, dialect: str) -> bool:
    return catalogue.find(board.puzzle).dialect(dialect).within_bounds(board)


def generate(puzzle: str, shape: str, width: int, height: int, seed: int) -> Board:
    board: Board = generating.generate(catalogue.find(puzzle), shape, (width, height), seed)
    return board


def explain(board: Board, method: str | None, patient: bool) -> Generator[int | None, bool | None, Json]:
    """A plain method's trace. Without a name, that of the slow method if it suits the board.

    The page stops it early by replying True to its progress.
    """
    solved = yield from solve_jobs.solved(board)
    lessons = catalogue.find(board.puzzle).teaching
    slow, fast = lessons.methods
    name = method or (slow if lessons.methods[slow].suits(board) else fast)
    plain = choose(lessons.methods, name)
    recording = teaching.record(lessons, plain, board, solved, patient=patient)
    try:
        while True:
            for _ in range(40):
                next(recording)
                yield None
            recording.send((yield next(recording)))
    except StopIteration as end:
        trace, result, whole_work = end.value
    solve_jobs.explained[name] = board, result
    return {
        "method": name,
        "kinds": list(trace.kinds),
        "steps": trace.steps,
        "examined": trace.examined,
        "layers": trace.layers,
        "facts": trace.facts,
        "stoppedAt": trace.stopped_at,
        "linear": plain.linear,
        "wholeWork": str(whole_work),  # it may outgrow the page's numbers
        "listing": listing(plain.run, trace.events),
    }


def story(board: Board, cell: int, origin: int | None, method: str | None) -> Generator[None, None, Json]:
    """A cell's story, in the result that this method's explanation shows if one is named."""
    told_of, result = solve_jobs.explained.get(method or "", (None, None))
    if told_of != board:
        result = yield from solve_jobs.solved(board)
    return catalogue.find(board.puzzle).teaching.story(board, result, cell, origin)._asdict()


def play(board: Board, moves: list[int]) -> Generator[None, None, Json]:
    solved = yield from solve_jobs.solved(board)
    return asdict(catalogue.find(board.puzzle).teaching.play(board, solved, moves))


def hint(board: Board, moves: list[int]) -> Generator[None, None, Json]:
    solved = yield from solve_jobs.solved(board)
    found = yield from catalogue.find(board.puzzle).teaching.hint(board, solved, moves)
    return found._asdict()


def challenge(puzzle: str, level: str, seed: int) -> Board:
    board: Board = catalogue.find(puzzle).teaching.challenge(Random(seed), level)
    return board


_ALL: tuple[Callable[..., Any], ...] = (
    *(read, judge_samples, write, write_answers, within_bounds, generate),
    *(solve_jobs.answer, solve_jobs.preview, solve_jobs.solve, explain, story, play, hint, challenge),
    *(check_jobs.check, check_jobs.try_on, check_jobs.batch, check_jobs.judge_batch, check_jobs.pack),
)
JOBS = {job.__name__: job for job in _ALL}
