"""Work out what the static pages show of each puzzle: ``python facts.py FOLDER``.

Each puzzle gets one message in the bridge's format. facts.js has its type.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import Any

from pysolvers import catalogue
from pysolvers.bridge import wire
from pysolvers.bridge.lesson_jobs import explain
from pysolvers.bridge.solve_jobs import preview, solve
from pysolvers.check import SEED
from pysolvers.check.engine.evidence import guess_of
from pysolvers.check.engine.trials import Trials
from pysolvers.contract.checking import Mistake, WrongMethod
from pysolvers.core.board import Board
from pysolvers.core.clock import outcome
from pysolvers.core.listing import coloured

RANDOM_BOARDS = 600
STARTS = 4  # failing boards that are shrunk, since each may stick at another size
MOST_WAYS = 8  # of making one mistake

Ways = Sequence[WrongMethod[Any]]


class Search:
    """For small counter-examples, among the checker's own boards and by its moves for shrinking."""

    def __init__(self, trials: Trials[Any]) -> None:
        rng = trials.rng("pages")
        drawn = [trials.random(rng, count / RANDOM_BOARDS) for count in range(RANDOM_BOARDS)]
        self.trials, self.pool = trials, [*trials.probes, *trials.edges, *drawn]

    def is_wrong(self, ways: Ways, board: Board) -> bool:
        right = self.trials.answer(board)
        guesses = (guess_of(way, board, right) for way in ways)
        return all(guess.telling and guess.answers and right not in guess.answers for guess in guesses)

    def may_do_anything(self, ways: Ways, board: Board) -> bool:
        guesses = (guess_of(way, board, self.trials.answer(board)) for way in ways)
        return all(guess.telling and guess.answers is None for guess in guesses)

    def shrunk(self, fails: Callable[[Board], bool]) -> Iterator[Board]:
        for board in islice(filter(fails, self.pool), STARTS):
            while simpler := next(filter(fails, self.trials.simpler(board)), None):
                board = simpler
            yield board

    def counter_example(self, mistake: Mistake[Any]) -> dict[str, Any]:
        """Best is a board that catches the mistake however it is made, with a particular wrong answer."""
        trials, methods = self.trials, mistake.methods
        spread = methods[:: -(-len(methods) // MOST_WAYS)]
        for fails, ways in product((self.is_wrong, self.may_do_anything), (spread, *zip(spread))):
            if board := min(self.shrunk(partial(fails, ways)), key=trials.checking.weight, default=None):
                wrong = guess_of(ways[0], board, right := trials.answer(board)).answers
                return {
                    "name": mistake.name,
                    "note": mistake.note,
                    "board": board,
                    "result": outcome(preview(board)),
                    "input": trials.dialect.write([board]),
                    "right": trials.dialect.write_answers([right]),
                    "wrong": wrong and trials.dialect.write_answers([min(wrong)]),
                }
        raise LookupError(f"no counter-example was found for {trials.puzzle.name}'s {mistake.name}")


def facts_of(name: str) -> bytes:
    puzzle = catalogue.find(name)
    dialect, example = puzzle.dialects[0], next(iter(puzzle.examples.values()))
    news: dict[str, Any] = {key: part for each in solve(example, 0) if each for key, part in each.items()}
    sources = {each: puzzle.solution(dialect, each) or "" for each in puzzle.solution_languages}
    search = Search(Trials(puzzle, dialect, SEED))
    return wire.encode(
        {
            "board": example,
            "result": news["layers"],
            "answer": news["summary"]["answer"],
            "explained": outcome(explain(0, None, patient=False)),
            "traces": [outcome(explain(0, method, patient=False)) for method in puzzle.methods],
            "solutions": sources,
            "listing": coloured(sources["python"].splitlines()),
            "mistakes": [search.counter_example(mistake) for mistake in puzzle.checking.mistakes],
        }
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        for name, facts in zip(catalogue.PUZZLES, pool.map(facts_of, catalogue.PUZZLES), strict=True):
            (folder / name).write_bytes(facts)
