"""A sentence that a beginner understands, for a message of a compiler or of a crash."""

from pysolvers.core.errors import Note, printable

_LONGEST = 200


def explain(message: str) -> Note:
    return Note("cause.other", message=printable(message[:_LONGEST]))
