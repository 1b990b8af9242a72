"""Find a program's answers in its output."""

import re
from collections.abc import Sequence
from typing import Any

from pysolvers.core.result import Answer
from pysolvers.text.dialect import Dialect

# What a program gave for one case: an answer, another word such as "inf", or None for nothing readable.
Said = Answer | None

_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,29}")
_DIGITS = re.compile(r"-?[0-9]+")


def in_format(output: str, dialect: Dialect[Any]) -> list[Said]:
    """The answers of the leading cases that are written as the judge wants, with None after any rest."""
    words, template = output.split(), dialect.output.split()
    said: list[Said] = []
    for case, start in enumerate(range(0, len(words), len(template)), 1):
        found = list(zip(template, words[start : start + len(template)], strict=False))
        labelled = all(word == part.format(case=case) for part, word in found if not _is_answer(part))
        if len(found) < len(template) or not labelled:
            return [*said, None]
        said.append(_answer([word for part, word in found if _is_answer(part)], dialect))
    return said


def in_any_format(output: str, dialect: Dialect[Any], cases: int) -> list[Said] | None:
    """One answer a case, even under the wrong labels; None if the output holds no such thing."""
    said, template = in_format(output, dialect), dialect.output.split()
    if len(said) == cases and None not in said and not any(map(_hides_a_number, said)):
        return said
    parts = sum(map(_is_answer, template))
    if len(said) != cases and None not in said and len(template) > parts:
        return None  # rightly labelled, so the labels must not be taken for answers
    numbers = _DIGITS.findall(output)
    has_labels = numbers and _value(numbers[0]) in (0, 1) and re.search("[#A-Za-z]", output)
    for labels in (0, 1) if has_labels else (0,):
        if len(numbers) == cases * (stride := labels + parts):
            return [
                _answer(numbers[at + labels : at + stride], dialect) for at in range(0, len(numbers), stride)
            ]
    return said if len(said) == cases and None not in said else None


def _is_answer(part: str) -> bool:
    return part.startswith("{answer")


def _answer(words: Sequence[str], dialect: Dialect[Any]) -> Answer:
    numbers = tuple(value for value in map(_value, words) if isinstance(value, int))
    if len(numbers) < len(words):
        return " ".join(words)
    return numbers if "{answer[" in dialect.output else numbers[0]


def _value(word: str) -> int | str:
    return int(word) if _NUMBER.fullmatch(word) else word


def _hides_a_number(said: Said) -> bool:
    """As a prompt does that is printed with no space before the answer."""
    return isinstance(said, str) and bool(re.fullmatch(r"[^0-9]+[0-9]+", said))
