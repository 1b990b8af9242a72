"""A puzzle that exists only while a test runs."""

import sys
from contextlib import contextmanager
from unittest.mock import patch

from pysolvers import catalogue, puzzles
from pysolvers.core.listing import source_of


@contextmanager
def installed(root, name, files):
    """The puzzle whose folder, made in `root`, has these texts by file name."""
    (root / name).mkdir()
    for file, text in files.items():
        (root / name / file).write_text(text, encoding="utf-8")
    try:
        with patch.object(puzzles, "__path__", [str(root), *puzzles.__path__]):
            yield catalogue.find(name)
    finally:
        source_of.cache_clear()
        vars(puzzles).pop(name, None)
        for module in [each for each in sys.modules if f"{each}.".startswith(f"{puzzles.__name__}.{name}.")]:
            del sys.modules[module]
