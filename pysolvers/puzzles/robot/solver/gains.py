"""What splitting by each leg has done for the bounds so far, which is the best guess at what it will do."""

from pysolvers.puzzles.robot.solver.held_karp import UNIT, Leg

Choice = tuple[Leg, bool]  # a leg, and whether it is forced or dropped

_FIRST_GUESS = 0.4 * UNIT  # for the most promising leg that has not been tried
_GUESS_WEIGHT = 0.3  # against one real try
_LEAST = UNIT / 16  # so that a gain in one half still counts when the other has none


class Gains:
    def __init__(self) -> None:
        self._tried: dict[Choice, tuple[int, int]] = {}  # the sum of the gains, and their number

    def note(self, choice: Choice, gain: int) -> None:
        total, tries = self._tried.get(choice, (0, 0))
        self._tried[choice] = total + max(gain, 0), tries + 1

    def expected(self, leg: Leg, promise: float) -> float:
        """The product of both halves' gains. The promise is from 0 to 1."""
        product = 1.0
        for forced in (False, True):
            total, tries = self._tried.get((leg, forced), (0, 0))
            product *= _LEAST + (total + _GUESS_WEIGHT * _FIRST_GUESS * promise) / (tries + _GUESS_WEIGHT)
        return product
