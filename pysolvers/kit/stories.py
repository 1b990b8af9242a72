"""A cell's story, from what the view draws on it."""

from collections.abc import Callable, Sequence

from pysolvers.contract.teaching import Story
from pysolvers.core.errors import Note
from pysolvers.core.result import Result
from pysolvers.core.work import UNSET
from pysolvers.kit.grid import Grid
from pysolvers.kit.view import Fill, Label, Mark, Path, Shade


def derived_story(view: Sequence[Mark]) -> Callable[[Grid, Result, int, int | None], Story]:
    """Says ``story_LAYER`` with the cell's `value` in each layer that has one; with none, ``story_none``.

    On a path, the value is the cell's place, from 1. With planes, there is a sentence for each `plane`.
    """

    def story(grid: Grid, solved: Result, cell: int, origin: int | None) -> Story:
        layers, notes = solved.layers(), []
        for mark in view:
            numbers, code = layers.get(mark.layer, ()), f"{grid.puzzle}.story_{mark.layer}"
            if isinstance(mark, Path) and cell in numbers:
                notes.append(Note(code, value=numbers.index(cell) + 1))
            elif isinstance(mark, Label) or (isinstance(mark, Fill | Shade) and mark.lasts):
                names = mark.planes if isinstance(mark, Fill) else ()
                for plane, value in enumerate(numbers[cell :: len(grid.cells)]):
                    own = f"{grid.puzzle}.story_{names[plane]}" if names else code
                    notes += [Note(own, value=value, plane=plane, keys=plane)] * (value != UNSET)
        return Story(notes or [Note(f"{grid.puzzle}.story_none")])

    return story
