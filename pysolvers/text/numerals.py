"""Whole numbers as spreadsheets and data frames save them, such as 3.0 and 3E+00."""

import re
from collections.abc import Callable
from functools import lru_cache

_SAMPLE = 20_000
_DECIMALS_SIDE_BY_SIDE = re.compile(r'[0-9](\.0{1,6})"?[,;\t] ?"?[0-9]+\1(?![0-9])')
_SCIENTIFIC = re.compile(r'(?<![^\s,;"])[0-9](?:\.[0-9]{1,20})?[eE]\+0?[0-9](?![^\s,;"])')
# Whole words, few enough that replacing in them takes little memory.
_PIECE = re.compile(r"(?s).{1,65536}[^\s,;]*")


def with_plain_numbers(text: str) -> str:
    """Spaces replace what a number loses, so columns stay put.

    Alone, "3.0" is a castle's row: only a table with two such numbers side by side is changed.

    >>> with_plain_numbers("3.0,1.0,1.2E+01,2.5E+00")
    '3  ,1  ,12     ,2.5E+00'
    """
    top = text[:_SAMPLE]
    if "+" in top and _SCIENTIFIC.search(top):
        text = _replace(_SCIENTIFIC, lambda found: _whole(found[0]), text)
    if decimals := ".0" in top and _DECIMALS_SIDE_BY_SIDE.search(top):
        zeros = re.escape(decimals[1])
        text = _replace(re.compile(rf'{zeros}(?<=[0-9]{zeros})(?![^\s,;"])'), " " * len(decimals[1]), text)
    return text


@lru_cache(maxsize=2048)
def _whole(word: str) -> str:
    number = float(word)
    return str(int(number)).ljust(len(word)) if number.is_integer() else word


def _replace(pattern: re.Pattern[str], plain: str | Callable[[re.Match[str]], str], text: str) -> str:
    return "".join(pattern.sub(plain, piece[0]) for piece in _PIECE.finditer(text))
