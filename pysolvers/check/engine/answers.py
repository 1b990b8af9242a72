"""Find a program's answers in its output."""

import re
from typing import Any

from pysolvers.text.dialect import Dialect

# What a program gave for one case: a number, another word such as "inf", or None for nothing readable.
Said = int | str | None

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,29}")
_DIGITS = re.compile(r"-?[0-9]+")


def in_format(output: str, dialect: Dialect[Any]) -> list[Said]:
    """The answers of the leading cases that are written as the judge wants, with None after any rest."""
    words, template = output.split(), dialect.output.split()
    place = template.index("{answer}")
    said: list[Said] = []
    for case, start in enumerate(range(0, len(words), len(template)), 1):
        found = words[start : start + len(template)]
        if len(found) <= place or found != dialect.output.format(case=case, answer=found[place]).split():
            return [*said, None]
        said.append(_value(found[place]))
    return said


def in_any_format(output: str, dialect: Dialect[Any], cases: int) -> list[Said] | None:
    """One answer a case, even under the wrong labels; None if the output holds no such thing."""
    said = in_format(output, dialect)
    if len(said) == cases and None not in said and not any(map(_hides_a_number, said)):
        return said
    if len(said) != cases and None not in said and len(dialect.output.split()) > 1:
        return None  # rightly labelled, so the labels must not be taken for answers
    numbers = [_value(digits) for digits in _DIGITS.findall(output)]
    if len(numbers) == cases:
        return numbers
    if len(numbers) == 2 * cases and numbers[0] in (0, 1) and re.search("[#A-Za-z]", output):
        return numbers[1::2]
    return said if len(said) == cases and None not in said else None


def _value(word: str) -> Said:
    return int(word) if _NUMBER.fullmatch(word) else word


def _hides_a_number(said: Said) -> bool:
    """As a prompt does that is printed with no space before the answer."""
    return isinstance(said, str) and bool(re.fullmatch(r"[^0-9]+[0-9]+", said))
