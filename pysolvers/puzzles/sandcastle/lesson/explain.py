"""The steps that explain a castle: step n shows it after wave n."""

from array import array

from pysolvers.contract.teaching import Method, Narrator, Story
from pysolvers.core.errors import Note
from pysolvers.core.geometry import around
from pysolvers.core.trace import Trace
from pysolvers.puzzles.sandcastle.board import EMPTY, Castle
from pysolvers.puzzles.sandcastle.lesson import cost, textbook
from pysolvers.puzzles.sandcastle.result import STANDS, SandcastleResult

# The layer of each cell's neighbours is eight times the size of the board.
_MAX_CELLS_WITH_COUNTS = 40_000
_AT_FIRST = bytes(0 if letter == EMPTY else STANDS % 256 for letter in range(256))  # as signed bytes

METHODS: dict[str, Method[Castle, SandcastleResult]] = {
    "rescan": Method(textbook.rescan, 3_400_000, cost.of_rescan, suits=lambda castle: False),
    "queue": Method(textbook.queue, 4_500_000, cost.of_queue, linear=True),  # enough for any judge's castle
}


class SandcastleNarrator(Narrator[Castle, SandcastleResult]):
    def __init__(self, board: Castle, trace: Trace) -> None:
        super().__init__(board, trace)
        self.falls = array("i", memoryview(board.cells.translate(_AT_FIRST)).cast("b"))
        self.standing = len(board.cells) - board.cells.count(EMPTY)
        self.lost = array("i")  # cells, wave by wave
        self.look = trace.look

    def start(self, reads: int = 0) -> None:
        self.trace.work += reads
        self.trace.step("sandcastle.start", count=self.standing)

    def wave(self, falling: list[int]) -> None:
        self.lost.append(len(falling))
        self.standing -= len(falling)
        wave = len(self.lost)
        for cell in falling:
            self.falls[cell] = wave
        self.trace.step("sandcastle.wave", wave=wave, count=len(falling), standing=self.standing)

    def calm(self) -> None:
        self.trace.step("sandcastle.end", wave=len(self.lost) + 1, count=len(self.lost))

    def result(self, *, proven: bool) -> SandcastleResult:
        return SandcastleResult(len(self.lost), proven, self.board, lambda: self.falls)

    def close(self, solved: SandcastleResult) -> SandcastleResult:
        trace, width, height = self.trace, self.board.width, self.board.height
        trace.layers |= {"falls": self.falls, "lost": self.lost}
        if trace.answer is None and self.lost:
            trace.step("sandcastle.end_stopped", wave=len(self.lost), total=solved.answer)
        if len(self.falls) <= _MAX_CELLS_WITH_COUNTS:
            # Eight entries a cell: the waves that empty its neighbours, padded with "never".
            trace.layers["cracks"] = cracks = array("i")
            for cell in range(len(self.falls)):
                waves = [self.falls[neighbour] for neighbour in around(cell, width, height)]
                cracks.extend(waves + [STANDS] * (8 - len(waves)))
        return solved


def story(castle: Castle, solved: SandcastleResult, cell: int, origin: int | None) -> Story:
    """A cell's firmness, its empty neighbours wave by wave, and its end."""
    falls = solved.layers()["falls"]
    if falls[cell] == 0:
        return Story([Note("sandcastle.story_empty")])
    last = solved.answer if falls[cell] == STANDS else falls[cell] - 1
    emptied = [n for n in around(cell, castle.width, castle.height) if 0 <= falls[n] <= last]
    notes = [Note("sandcastle.story_firmness", firmness=castle.firmness()[cell])]
    for wave in sorted({0, *(falls[neighbour] for neighbour in emptied)}):
        count = sum(falls[neighbour] <= wave for neighbour in emptied)
        if wave:
            notes.append(Note("sandcastle.story_after", count=count, wave=wave))
        else:
            notes.append(Note("sandcastle.story_at_first", count=count))
    if falls[cell] == STANDS:
        return Story([*notes, Note("sandcastle.story_stands")], emptied)
    return Story([*notes, Note("sandcastle.story_falls", wave=falls[cell])], emptied)
