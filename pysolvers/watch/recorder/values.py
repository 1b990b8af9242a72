"""A program's values as text and as numbers, got without running any of its code."""

from array import array
from collections import deque
from itertools import islice
from queue import Queue
from typing import Any

SEQUENCES = (list, tuple, str, bytes, bytearray, array)
MUTABLE = (list, deque, set, dict, bytearray, array)

_LONGEST = 60
_MOST_SHOWN = 12
_BRACKETS = ((tuple, "()"), (set, "{}"), (frozenset, "{}"), (dict, "{}"), (MUTABLE, "[]"))


def contents(value: Any) -> Any:
    """The library's queues keep their entries in a deque or a list."""
    return getattr(value, "queue", value) if isinstance(value, Queue) else value


def brief(value: Any, within: list[int], depth: int = 0) -> str:
    """Much as Python prints it. `within` gains the identity of each container on which the text depends.

    >>> brief({(0, 1): [True, "a"]}, [])
    "{(0, 1): [True, 'a']}"
    """
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 150 else "…"
    if value is None or kind in (bool, float, complex, range):
        return repr(value)
    if kind in (str, bytes):
        return repr(value[:_LONGEST]) + "…" * (len(value) > _LONGEST)
    value = contents(value)
    brackets = next((pair for kinds, pair in _BRACKETS if isinstance(value, kinds)), None)
    if brackets is None:
        return f"{kind.__name__}(…)"
    within.append(id(value))
    parts: list[str] = []
    for entry in islice(value.items() if isinstance(value, dict) else zip(value), _MOST_SHOWN * (depth < 3)):
        parts.append(": ".join(brief(each, within, depth + 1) for each in entry))
        if sum(map(len, parts)) + 2 * len(parts) > _LONGEST:
            break
    return brackets[0] + ", ".join(parts + ["…"] * (len(parts) < len(value))) + brackets[1]


def _fields(value: Any) -> list[Any] | None:
    """Of an object of the program's own class, such as a Point."""
    kind = type(value)
    if kind.__module__ != "__main__":
        return None
    slots = [getattr(value, name, None) for name in getattr(kind, "__slots__", ())]
    return slots or list(getattr(value, "__dict__", {}).values())


def entry_text(entry: Any) -> str:
    fields = None if isinstance(entry, tuple) else _fields(entry)
    return type(entry).__name__ + brief(tuple(fields), []) if fields else brief(entry, [])


def numbers_in(value: Any, depth: int = 0) -> tuple[int, ...] | None:
    """The integers of a key or an entry, in order. Any other part of it counts as -1.

    >>> numbers_in(((2, 3), True, "up"))
    (2, 3, 1, -1)
    """
    if isinstance(value, int):
        return (int(value) if abs(value) < 2**30 else -1,)
    parts = value if isinstance(value, tuple | list) else _fields(value)
    if not parts or len(parts) > 6 or depth > 1:
        return None
    numbers: list[int] = []
    for part in parts:
        # A list within an entry is a path or the like, whose length would vary.
        numbers += (None if isinstance(part, list) else numbers_in(part, depth + 1)) or (-1,)
    return tuple(numbers)
