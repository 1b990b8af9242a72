"""Look-up by a name that a person typed."""

from collections.abc import Mapping
from typing import TypeVar

from pysolvers.core.errors import InputError, Note, quote

T = TypeVar("T")


def choose(choices: Mapping[str, T], name: str | None) -> T:
    """The choice with this name, or the first if there is no name."""
    if name is None:
        return next(iter(choices.values()))
    if name not in choices:
        raise InputError(Note("error.unknown_name", name=quote(name), choices=", ".join(choices)))
    return choices[name]
