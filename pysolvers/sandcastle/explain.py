"""The steps that explain a castle: step n shows it after wave n."""

from array import array

from pysolvers.errors import Note
from pysolvers.geometry import around
from pysolvers.sandcastle import textbook
from pysolvers.sandcastle.board import Castle
from pysolvers.sandcastle.result import STANDS, SandcastleResult
from pysolvers.teaching import Method, Narrator, Story
from pysolvers.trace import Trace

# The layer of each cell's neighbours is eight times the size of the board.
_MAX_CELLS_WITH_COUNTS = 40_000

METHODS: dict[str, Method[Castle]] = {
    "rescan": Method(textbook.rescan, budget=3_400_000, suits=lambda castle: False),
    "queue": Method(textbook.queue),
}


class SandcastleNarrator(Narrator[Castle, SandcastleResult]):
    def __init__(self, board: Castle, trace: Trace) -> None:
        super().__init__(board, trace)
        self.falls = array("i", [STANDS if firmness else 0 for firmness in board.firmness()])
        self.standing = self.falls.count(STANDS)
        self.lost = array("i")  # cells, wave by wave
        self.work_on_waves = 0
        self.look = trace.look

    def start(self, reads: int = 0) -> None:
        self.trace.work += reads
        self.trace.step("sandcastle.start", count=self.standing)

    def wave(self, falling: list[int]) -> None:
        self.lost.append(len(falling))
        self.standing -= len(falling)
        self.work_on_waves = self.trace.work
        wave = len(self.lost)
        for cell in falling:
            self.falls[cell] = wave
        self.trace.step("sandcastle.wave", wave=wave, count=len(falling), standing=self.standing)

    def calm(self) -> None:
        self.trace.step("sandcastle.end", wave=len(self.lost) + 1, count=len(self.lost))

    def result(self, *, proven: bool) -> SandcastleResult:
        return SandcastleResult(len(self.lost), proven, self.board, lambda: self.falls)

    def close(self, solved: SandcastleResult) -> None:
        trace, width, height = self.trace, self.board.width, self.board.height
        trace.layers |= {"falls": self.falls, "lost": self.lost}
        if trace.answer is None and self.lost:
            millions = self.work_on_waves * solved.answer // len(self.lost) // 10**6
            trace.step("sandcastle.forecast", wave=len(self.lost), total=solved.answer, millions=millions)
        if len(self.falls) <= _MAX_CELLS_WITH_COUNTS:
            # Eight entries a cell: the waves that empty its neighbours, padded with "never".
            trace.layers["cracks"] = cracks = array("i")
            for cell in range(len(self.falls)):
                waves = [self.falls[neighbour] for neighbour in around(cell, width, height)]
                cracks.extend(waves + [STANDS] * (8 - len(waves)))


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
