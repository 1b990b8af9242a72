"""How a puzzle is explained and played, and the drivers that turn a plain method's events into steps."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple

from pysolvers.core.board import B
from pysolvers.core.errors import Note
from pysolvers.core.result import R, Search
from pysolvers.core.trace import Trace

# A plain method yields tuples of an event's name and its values, and returns the judge's number.
Events = Generator[tuple[Any, ...], None, int]

# In play, a move is the cell that the player chose, or this: "do it" (send the wave, throw the switches,
# say that the room cannot be cleaned).
ACT = -1
LEVELS = ("easy", "medium", "hard")

_EVENTS_PER_SLICE = 400
_READS_PER_EVENT = 4  # about as many take the time of one event


@dataclass(frozen=True)
class Method(Generic[B, R]):
    """A plain method, as a student would write it."""

    run: Callable[[B], Events]
    budget: int  # what an explanation waits for, in events
    project: Callable[[B, R, Trace], int]  # the work of a whole run, given one that was stopped
    linear: bool = False  # whether its time is, so that it may be let run past its budget
    admit: Callable[[B], None] = lambda board: None  # raises InputError if `run` would never end
    suits: Callable[[B], bool] = lambda board: True  # whether to explain this board with it, by default


class Narrator(ABC, Generic[B, R]):
    """Hears a plain method's events, each through the method of the same name, and writes the trace."""

    def __init__(self, board: B, trace: Trace) -> None:
        self.board = board
        self.trace = trace

    @abstractmethod
    def result(self, *, proven: bool) -> R | None:
        """What the events so far amount to, or None if they give no answer yet."""

    @abstractmethod
    def close(self, solved: R) -> R:
        """Write the last steps and the layers, and return the result that the steps show.

        The trace has no answer if the method was stopped, and its last step must then say so.
        """


class Recording(NamedTuple, Generic[R]):
    trace: Trace
    result: R
    whole_work: int  # counted, or projected if the method was stopped


class Story(NamedTuple):
    """Why a cell ends as it does, and the cells that take part."""

    notes: list[Note]
    cells: Sequence[int] = ()


@dataclass(frozen=True)
class Position:
    """A game after some moves."""

    status: Note
    notes: list[Note] = field(default_factory=list)  # about the last move
    refused: bool = False  # the last move broke a rule and changed nothing
    slipped: bool = False  # it was refused as a wrong answer, which the page counts
    done: bool = False
    walker: int | None = None  # where the player stands, in a puzzle that is walked
    marks: Mapping[str, Sequence[int]] = field(default_factory=dict)  # named sets of cells to draw


class Hint(NamedTuple):
    note: Note
    move: int | None  # None when nothing is left to do


@dataclass(frozen=True)
class Teaching(Generic[B, R]):
    methods: Mapping[str, Method[B, R]]  # the slow one, then the fast one
    narrator: Callable[[B, Trace], Narrator[B, R]]
    story: Callable[[B, R, int, int | None], Story]  # of a cell, perhaps as seen from another
    play: Callable[[B, R, Sequence[int]], Position]
    hint: Callable[[B, R, Sequence[int]], Generator[None, None, Hint]]
    challenge: Callable[[Random, str], B]  # a new board at one of LEVELS


def run_method(teaching: Teaching[B, R], method: Method[B, R], board: B) -> Search[R]:
    """A plain method as a search, so that it can be given a time limit like the solver."""
    narrator = teaching.narrator(board, Trace(keep=False))
    for _ in _narrate(method.run(board), narrator):
        yield narrator.result(proven=False)
    result = narrator.result(proven=True)
    assert result is not None, "a method that has ended has an answer"
    return result


def record(
    teaching: Teaching[B, R], method: Method[B, R], board: B, solved: R, *, patient: bool = False
) -> Generator[int, bool | None, Recording[R]]:
    """Run a plain method within its budget, which a `patient` reader lifts if its time is linear.

    Yields the work done so far, and ends with the steps that it has if it is sent True.
    """
    narrator = teaching.narrator(board, trace := Trace())
    for heard in _narrate(method.run(board), narrator):
        if heard + trace.work // _READS_PER_EVENT >= method.budget and not (patient and method.linear):
            trace.step("step.over_budget", work=trace.work)
        elif (yield trace.work):
            trace.step("step.stopped", work=trace.work)
        else:
            continue
        trace.stopped_at = len(trace) - 1
        break
    result = narrator.close(solved)
    whole = trace.work if trace.stopped_at is None else method.project(board, solved, trace)
    return Recording(trace, result, whole)


def _narrate(events: Events, narrator: Narrator[B, R]) -> Generator[int, None, None]:
    """Pass each event to the narrator. Yields, now and then, how many there have been."""
    trace = narrator.trace
    listeners: dict[str, tuple[Callable[..., None], int]] = {}  # name -> its method and its bit
    heard = 0
    while True:
        try:
            for _ in range(_EVENTS_PER_SLICE):
                event = next(events)
                if event[0] not in listeners:
                    listeners[event[0]] = getattr(narrator, event[0]), 1 << len(trace.events)
                    trace.events.append(event[0])
                listen, bit = listeners[event[0]]
                trace.heard |= bit
                listen(*event[1:])
        except StopIteration as end:
            trace.answer = end.value
            return
        heard += _EVENTS_PER_SLICE
        yield heard
