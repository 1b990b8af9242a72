"""The record of one run of a plain method, compact enough to show any of its steps at once."""

from array import array
from typing import Any

MAX_VALUES = 6


class Trace:
    """Steps as rows of integers: kind, work, cells examined, events heard, then the sentence's values.

    Work and cells examined are running totals. "Events heard" has one bit for each name in `events`.
    """

    def __init__(self, *, keep: bool = True) -> None:
        self.keep = keep  # false when only the answer is wanted
        self.work = 0
        self.heard = 0
        self.events: list[str] = []
        self.kinds: dict[tuple[str, ...], int] = {}  # (code, the names of its values) -> kind
        self.steps = array("i")
        self.examined = array("i")
        self.layers: dict[str, array[int]] = {}
        self.facts: dict[str, Any] = {}
        self.answer: int | None = None  # the method's own, if it ran to its end
        self.stopped_at: int | None = None  # otherwise, the step that says that it was stopped

    def __len__(self) -> int:
        return len(self.steps) // (4 + MAX_VALUES)

    def look(self, cell: int, reads: int) -> None:
        """The method examined a cell, which took this many reads of the board."""
        self.work += reads
        if self.keep:
            self.examined.append(cell)

    def step(self, code: str, /, **values: int) -> None:
        """End a step with the sentence that describes it."""
        if self.keep:
            kind = self.kinds.setdefault((code, *values), len(self.kinds))
            self.steps.extend((kind, self.work, len(self.examined), self.heard, *values.values()))
            self.steps.extend((0,) * (MAX_VALUES - len(values)))
        self.heard = 0
