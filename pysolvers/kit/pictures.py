"""Shapes that several puzzles draw."""

from pysolvers.kit.grid import Tile
from pysolvers.kit.view import Art, Look

SQUARE = "M0 0h100v100H0z"
ROUNDED = "M22 6h56q16 0 16 16v56q0 16-16 16H22Q6 94 6 78V22Q6 6 22 6z"
DISC = "M50 10a40 40 0 1 0 .1 0z"
RIPPLES = "M14 34q9-9 18 0t18 0v5q-9 9-18 0t-18 0zM48 68q9-9 18 0t18 0v5q-9 9-18 0t-18 0z"

_BRICKS = (
    "M2 3h45v27H2zM53 3h45v27H53zM0 36h22v28H0zM28 36h44v28H28zM78 36h22v28H78zM2 70h45v27H2zM53 70h45v27H53z"
)
_KEY = "M43 20a27 27 0 1 0 24 39h9v13h8V59h5v17h8V46H70A27 27 0 0 0 43 20z"
_DOOR = "M8 98V42a35 38 0 0 1 70 0v56z"
_KNOB = "M68 66a4.5 4.5 0 1 0 .1 0z"
_KEY_COLOURS = "#f4bf2a", "#74c0fc", "#ff8f8f", "#7fd98b", "#cfa0f5", "#ffa94d", "#63e6d4"


def masonry(mortar: str, bricks: str) -> tuple[Art, Art]:
    return Art(mortar, SQUARE), Art(bricks, _BRICKS)


def keys_and_doors(letters: str, floor: str) -> list[Tile]:
    """A key and its doors share a letter and a colour."""
    pairs = [(letter, _KEY_COLOURS[place % len(_KEY_COLOURS)]) for place, letter in enumerate(letters)]
    doors = [(letter.upper(), (Art(colour, _DOOR), Art("#4a3b2a", _KNOB))) for letter, colour in pairs]
    return [
        *(Tile(letter, "key", Look(floor, (Art(colour, _KEY),), letter)) for letter, colour in pairs),
        *(Tile(letter, "door", Look(floor, art, letter)) for letter, art in doors),
    ]
