"""What the page must know of each puzzle before Python has started. The build saves it."""

from typing import Any

from pysolvers import catalogue
from pysolvers.contract.puzzle import SUFFIXES
from pysolvers.core.words import LANGUAGES, words_of
from pysolvers.text.dialect import Framing


def declarations() -> dict[str, Any]:
    """web/src/model/catalogue.js has the type."""
    return {
        name: {
            "names": {
                language: {code: words_of(name, language)[code] for code in ("name", "title")}
                for language in LANGUAGES
            },
            "maxSide": puzzle.max_side,
            "square": puzzle.board.square,
            "defaultSize": puzzle.default_size,
            "dialects": [dialect.name for dialect in puzzle.dialects],
            "batchDialects": [each.name for each in puzzle.dialects if each.framing is not Framing.SINGLE],
            "starters": {
                each.name: {language: puzzle.starter(each, language) for language in SUFFIXES}
                for each in puzzle.dialects
            },
            "solutions": list(puzzle.solution_languages),
            "shapes": list(puzzle.shapes),
            "methods": list(puzzle.methods),
            "hasGame": puzzle.game is not None,
            "examples": {
                example: (board.width, board.height, board.body().decode("latin-1"))
                for example, board in puzzle.examples.items()
            },
        }
        | puzzle.drawing()
        for name, puzzle in catalogue.PUZZLES.items()
    }
