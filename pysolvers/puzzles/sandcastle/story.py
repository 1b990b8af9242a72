"""A cell's firmness, its empty neighbours wave by wave, and its end."""

from pysolvers.contract.teaching import Story
from pysolvers.core.errors import Note
from pysolvers.puzzles.sandcastle.puzzle import Castle
from pysolvers.puzzles.sandcastle.result import STANDS, SandcastleResult


def story(castle: Castle, solved: SandcastleResult, cell: int, origin: int | None) -> Story:
    falls = solved.layers()["falls"]
    if falls[cell] == 0:
        return Story([Note("sandcastle.story_empty")])
    last = solved.answer if falls[cell] == STANDS else falls[cell] - 1
    emptied = [n for n in castle.around(cell) if 0 <= falls[n] <= last]
    notes = [Note("sandcastle.story_firmness", firmness=castle.firmness()[cell])]
    for wave in sorted({0, *(falls[neighbour] for neighbour in emptied)}):
        count = sum(falls[neighbour] <= wave for neighbour in emptied)
        after = Note("sandcastle.story_after", count=count, wave=wave)
        notes.append(after if wave else Note("sandcastle.story_at_first", count=count))
    if falls[cell] == STANDS:
        return Story([*notes, Note("sandcastle.story_stands")], emptied)
    return Story([*notes, Note("sandcastle.story_falls", wave=falls[cell])], emptied)
