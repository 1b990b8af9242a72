"""How commands speak to the person at the terminal: on standard error, and through the exit status."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import IntEnum
from importlib.util import find_spec
from time import monotonic

# Shows a line of text, and how much of the work is done (0 to 1) where that is known.
Show = Callable[[str, float | None], None]

_QUIET_SECONDS = 0.3


class Exit(IntEnum):
    DONE = 0
    FAULT_FOUND = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130


def warn(message: str) -> None:
    print(f"pysolvers: {message}", file=sys.stderr)


@contextmanager
def progress() -> Iterator[Show]:
    """A progress bar that appears only on a terminal, and only once the work has taken a moment."""
    wanted = sys.stderr.isatty() and find_spec("rich") is not None
    started = monotonic()
    draw: Show | None = None
    with ExitStack() as stack:

        def show(text: str, done: float | None) -> None:
            nonlocal draw
            if wanted and monotonic() - started > _QUIET_SECONDS:
                draw = draw or stack.enter_context(_bar())
                draw(text, done)

        yield show


@contextmanager
def _bar() -> Iterator[Show]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda text, done: bar.update(
            task, description=text, total=None if done is None else 1, completed=done
        )
