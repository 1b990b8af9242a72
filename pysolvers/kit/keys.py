"""A set of keys, a to z, as one number. The page words any value named `keys` by its letters."""

from string import ascii_lowercase

from pysolvers.core.errors import Note, quote
from pysolvers.text.source import Source

BITS = {letter: 1 << place for place, letter in enumerate(ascii_lowercase)}
ALL = sum(BITS.values())
# By a cell's letter: the key that lies there, and the key that its door needs; 0 for none.
GIVES = [BITS.get(chr(letter), 0) for letter in range(256)]
NEEDS = [BITS.get(chr(letter + 32), 0) for letter in range(256)]


def written(keys: int) -> str:
    """As judges write it.

    >>> written(5), written(0)
    ('ac', '0')
    """
    return "".join(letter for letter, bit in BITS.items() if keys & bit) or "0"


def read(source: Source) -> int:
    line = source.take()
    if line is None or line.numbers(2) or line.text.startswith("```"):
        raise source.error(Note("error.keys_missing"), line.start if line else None)
    for index, word in enumerate(line.words if line.words != ["0"] else ()):
        for place, letter in enumerate(word):
            if letter not in BITS:
                raise source.error(Note("error.not_a_key", text=quote(letter)), line.offset(index, place))
    return sum(bit for letter, bit in BITS.items() if letter in line.text)
