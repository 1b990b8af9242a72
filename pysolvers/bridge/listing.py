"""A plain method's own source, in paragraphs that the page can mark while they run."""

import pkgutil
import re
from collections.abc import Callable
from typing import Any


def listing(method: Callable[..., Any], events: list[str]) -> list[tuple[str, int]]:
    """The paragraphs of the method and of the functions beside it that it calls.

    Each comes with the events that it yields, as bits numbered by `events`.
    """
    package, _, module = method.__module__.rpartition(".")
    source = (pkgutil.get_data(package, f"{module}.py") or b"").decode().replace("\r\n", "\n")
    wanted = tuple(f"def {name}(" for name in (method.__name__, *method.__code__.co_names))
    functions = [block.strip() for block in source.split("\n\n\n") if block.startswith(wanted)]
    paragraphs = [paragraph for function in functions for paragraph in function.split("\n\n")]
    return [(paragraph, _bits(paragraph, events)) for paragraph in paragraphs]


def _bits(paragraph: str, events: list[str]) -> int:
    return sum(1 << events.index(name) for name in {*re.findall(r'yield \(?"(\w+)"', paragraph)} & {*events})
