"""The variables that the running statement can see, and which of them have been given another value."""

from collections.abc import Iterator
from io import IOBase
from itertools import compress, repeat
from operator import is_not
from types import FrameType, ModuleType
from typing import Any

UNBOUND: Any = object()


class Variables:
    """Each is named ``FUNCTION:NAME``. A global, and an attribute of ``self``, has no function."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.globals = names
        self._locals: dict[int, dict[str, str]] = {}  # by their code's identity
        self._scope: object = None  # the names stay as they are while this does
        self._names: list[str] = []
        self._values: list[Any] = []

    def changes(self, frames: list[FrameType]) -> Iterator[tuple[str, Any, bool]]:
        """Each with its value, and whether that is a caller's. One that is out of sight is UNBOUND."""
        code = frames[-1].f_code if frames else None
        values = list(self.globals.values())
        own: dict[str, str] = {}
        fields: dict[str, Any] = {}
        if code:
            own, space = self._locals.get(id(code)) or self._name_locals(frames), frames[-1].f_locals
            values += map(space.get, own, repeat(UNBOUND))
            if "self" in own:
                fields = getattr(space.get("self"), "__dict__", fields)
                values += fields.values()
        old, self._values = self._values, values
        scope = code, len(self.globals), len(fields)
        if scope == self._scope:
            for at in compress(range(len(values)), map(is_not, values, old)):
                yield self._names[at], _shown(self._names[at], values[at]), False
            return

        before = dict(zip(self._names, old, strict=True))
        self._scope = scope
        self._names = [*(f":{name}" for name in self.globals), *own.values(), *(f":self.{f}" for f in fields)]
        held = set(map(id, old))
        parameters = {own[name] for name in code.co_varnames[: code.co_argcount]} if code else ()
        for name, value in zip(self._names, values, strict=True):
            if before.pop(name, UNBOUND) is not value:
                yield name, _shown(name, value), name in parameters and id(value) in held
        yield from ((name, UNBOUND, False) for name in before)

    def _name_locals(self, frames: list[FrameType]) -> dict[str, str]:
        """A variable of an enclosing function keeps the name that it has there."""
        code = frames[-1].f_code
        names = {name: f"{code.co_name}:{name}" for name in (*code.co_varnames, *code.co_cellvars)}
        for name in code.co_freevars:
            owners = (frame.f_code for frame in reversed(frames) if name in frame.f_code.co_cellvars)
            names[name] = f"{next(owners, code).co_name}:{name}"
        self._locals[id(code)] = names
        return names


def _shown(name: str, value: Any) -> Any:
    """Functions, modules and streams are the program's tools, and not its state."""
    is_a_tool = callable(value) or isinstance(value, ModuleType | IOBase)
    return UNBOUND if is_a_tool or name.endswith(("__", ":_", ":self")) else value
