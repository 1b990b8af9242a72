"""Wrong methods, as variants of a puzzle's plain one; and the mistakes that any search may make."""

import ast
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from importlib import import_module
from itertools import combinations, permutations
from typing import Any

from pysolvers.contract.checking import Guess, Mistake, WrongMethod
from pysolvers.core.errors import Note
from pysolvers.core.listing import source_of
from pysolvers.core.result import Answer
from pysolvers.core.work import Steps, Work
from pysolvers.kit.grid import G, Grid

_NEIGHBOURS = "board.beside(cell)"  # as a method must write it, for its directions to be varied
_WAYS = (-1, 0), (0, -1), (0, 1), (1, 0)
_BOARDS_KEPT = 256  # naming a mistake asks about each board many times
_MOST_YIELDS = 100_000  # a wrong method is tried on small boards, and may never end


def variant(method: Callable[[G, Work], Steps[Any]], *changes: str) -> WrongMethod[G]:
    """The method with each old text in its file replaced by the new one that follows it."""

    @cache
    def changed() -> Callable[[G, Work], Steps[Answer]]:
        source = source_of(method.__module__)
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in source, f"{method.__module__} has no {old!r}"
            source = source.replace(old, new)
        functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
        names = dict(vars(import_module(method.__module__)))
        exec(compile(ast.Module(list(functions), []), method.__module__, "exec"), names)
        run: Callable[[G, Work], Steps[Answer]] = names[method.__name__]
        return run

    @lru_cache(_BOARDS_KEPT)
    def answer(grid: G, right: Answer) -> Answer | Guess:
        steps = changed()(grid, Work(len(grid.cells)))
        try:
            for _ in range(_MOST_YIELDS):
                next(steps)
        except StopIteration as end:
            said: Answer | None = end.value
            return Guess(None) if said is None else said
        except (IndexError, ValueError):
            pass
        return Guess(None)

    return answer


def in_every_order(method: Callable[[G, Work], Steps[Any]], *changes: str) -> list[WrongMethod[G]]:
    """A variant for each order of trying the four directions, where that decides what it answers."""
    return [variant(method, *changes, _NEIGHBOURS, _toward(ways)) for ways in permutations(_WAYS)]


def _toward(ways: Iterable[tuple[int, int]]) -> str:
    """Code for the neighbours that lie these ways."""
    places = f"[(cell // board.width + r, cell % board.width + c) for r, c in {list(ways)}]"
    return f"[r * board.width + c for r, c in {places} if 0 <= r < board.height and 0 <= c < board.width]"


def sides_swapped(note: Note | None = None) -> Mistake[Any]:
    """Mixing up width and height can do anything to an oblong, and nothing to a square."""

    def squared(grid: Grid) -> Grid:
        side = min(grid.width, grid.height)
        cropped = grid.with_rows([row[:side] for row in grid.rows()[:side]])
        return grid.padded(max(grid.width, grid.height)) if grid.filler else cropped

    return Mistake(
        "width-and-height-swapped",
        note or Note("check.mistake_sides_swapped"),
        [lambda grid, right: right if grid.width == grid.height else Guess(None)],
        defuse=squared,
    )


def only_onward(method: Callable[[G, Work], Steps[Any]], note: Note) -> Mistake[G]:
    """Steps go only right and down. What is printed when that finds no way differs between programs."""
    onward = variant(method, _NEIGHBOURS, _toward([(0, 1), (1, 0)]))

    def answer(grid: G, right: Answer) -> Answer | Guess:
        said = onward(grid, right)
        return Guess(None) if said == -1 != right else said

    return Mistake("only-right-and-down", note, [answer])


def of_any_flood(method: Callable[[G, Work], Steps[Any]], *changes: str) -> list[Mistake[G]]:
    """`changes` are made besides, such as one that returns None from a loop that would never end."""
    fewer = [_toward(ways) for count in (3, 2) for ways in combinations(_WAYS[::-1], count)]
    return [
        Mistake(
            "diagonal-steps",
            Note("check.mistake_diagonal"),
            [variant(method, *changes, ".beside(", ".around(")],
        ),
        Mistake(
            "direction-missing",
            Note("check.mistake_direction_missing"),
            [variant(method, *changes, _NEIGHBOURS, ways) for ways in fewer],
        ),
    ]


def of_any_search(method: Callable[[G, Work], Steps[Any]]) -> list[Mistake[G]]:
    """For a method whose answer depends on the order in which it takes cells, with ``popleft``."""
    stacks = in_every_order(method, ".popleft()", ".pop()")
    return [*of_any_flood(method), Mistake("stack-for-queue", Note("check.mistake_stack"), stacks)]


def off_by(*changes: int) -> list[WrongMethod[Any]]:
    """So much is added to any answer that counts something."""

    def wrong(change: int, grid: Grid, right: Answer) -> Answer:
        return right + change if isinstance(right, int) and right >= 0 else right

    return [partial(wrong, change) for change in changes]
