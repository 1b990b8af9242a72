"""Drive a search against the clock."""

import time
from collections.abc import Callable

from pysolvers.core.result import R, Search


def finish(search: Search[R], time_limit: float | None = None, watch: Callable[[R], None] | None = None) -> R:
    """Run a search to its end, or to the time limit, whose clock starts at the first answer."""
    deadline = None
    while True:
        try:
            best = next(search)
        except StopIteration as end:
            proven: R = end.value
            return proven
        if best is None:
            continue
        if watch:
            watch(best)
        if time_limit is not None:
            deadline = deadline or time.monotonic() + time_limit
            if time.monotonic() >= deadline:
                return best
