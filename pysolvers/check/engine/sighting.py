"""What a program answered on one board."""

from typing import Generic, NamedTuple

from pysolvers.check.engine.answers import Said
from pysolvers.contract.checking import Trait
from pysolvers.core.board import B
from pysolvers.core.result import Answer


class Sighting(NamedTuple, Generic[B]):
    board: B
    right: Answer
    said: Said
    independent: bool = True  # not one of the many like boards that shrinking makes

    @property
    def wrong(self) -> bool:
        return self.said != self.right

    def has(self, trait: Trait[B]) -> bool:
        return trait.holds(self.board, self.right)
