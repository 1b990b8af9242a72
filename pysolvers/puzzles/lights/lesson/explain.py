"""The steps that explain a barn: each room entered, each light switched on, each new round."""

from array import array
from functools import lru_cache

from pysolvers.contract.teaching import Method, Narrator, Story
from pysolvers.core.errors import Note
from pysolvers.core.geometry import position
from pysolvers.core.trace import Trace
from pysolvers.puzzles.lights.board import Barn
from pysolvers.puzzles.lights.lesson import cost, textbook
from pysolvers.puzzles.lights.result import DARK, LIT, REACHED, LightsResult

NEVER = -1
_TOLD_SWITCHES = 12  # of a longer chain, a story tells the last ones

METHODS: dict[str, Method[Barn, LightsResult]] = {
    "rounds": Method(textbook.rounds, 700_000, cost.of_rounds, suits=lambda barn: False),
    "single-pass": Method(textbook.single_pass, 2_000_000, cost.of_single_pass, linear=True),
}


class LightsNarrator(Narrator[Barn, LightsResult]):
    def __init__(self, board: Barn, trace: Trace) -> None:
        super().__init__(board, trace)
        self.lit_at = array("i", [NEVER]) * board.width**2  # the step, for each room
        self.reached_at = self.lit_at[:]
        self.lit_at[0] = self.reached_at[0] = 0
        self.rooms = bytearray([DARK]) * board.width**2
        self.rooms[0] = REACHED
        self.lit = 1
        self.round = 0
        trace.step("lights.start")

    def restart(self) -> None:
        self.round += 1
        self.trace.step("lights.round", round=self.round, count=self.lit)

    def enter(self, room: int, reads: int) -> None:
        self.trace.look(room, 1 + reads)
        if room == 0:  # the step before has said so
            return
        place = position(room, self.board.width)
        if self.rooms[room] == REACHED:
            self.trace.step("lights.enter_again", **place)
        else:
            self.rooms[room], self.reached_at[room] = REACHED, len(self.trace)
            self.trace.step("lights.enter", **place)

    def light(self, room: int, target: int) -> None:
        self.lit += 1
        self.rooms[target], self.lit_at[target] = LIT, len(self.trace)
        self.trace.step("lights.switch", **_switch(self.board, room, target), count=self.lit)

    def done(self) -> None:
        if self.round:
            self.trace.step("lights.quiet_round", round=self.round)
        self.trace.step("lights.end", count=self.lit, reached=self.rooms.count(REACHED))

    def result(self, *, proven: bool) -> LightsResult:
        return LightsResult(self.lit, proven, self.board, bytes(self.rooms))

    def close(self, solved: LightsResult) -> LightsResult:
        self.trace.layers |= {"litAt": self.lit_at, "reachedAt": self.reached_at}
        self.trace.facts |= {"rounds": self.round, "reached": self.rooms.count(REACHED)}
        return solved


def _switch(barn: Barn, room: int, target: int) -> dict[str, int]:
    return position(room, barn.width) | {f"to_{k}": v for k, v in position(target, barn.width).items()}


@lru_cache(maxsize=1)
def _first_switches(barn: Barn) -> dict[int, int]:
    """For each room that gets lit, the room whose switch does it."""
    return {event[2]: event[1] for event in textbook.single_pass(barn) if event[0] == "light"}


def story(barn: Barn, solved: LightsResult, cell: int, origin: int | None) -> Story:
    """The chain of switches that lit a room, or why none did."""
    state = solved.layers()["rooms"][cell]
    if cell == 0:
        return Story([Note("lights.story_start")])
    if state == DARK:
        owners = sorted({room for room, target in barn.switches() if target == cell})
        notes = [
            Note("lights.story_out_of_reach", **position(r, barn.width)) for r in owners[:_TOLD_SWITCHES]
        ]
        return Story(notes or [Note("lights.story_no_switch")], owners)

    lit_from, chain = _first_switches(barn), [cell]
    while chain[-1]:
        chain.append(lit_from[chain[-1]])
    chain.reverse()
    untold = max(len(chain) - 1 - _TOLD_SWITCHES, 0)
    notes = [Note("lights.story_earlier", count=untold)] if untold else []
    for index in range(untold, len(chain) - 1):
        notes.append(Note("lights.story_switch", **_switch(barn, chain[index], chain[index + 1])))
    notes.append(Note("lights.story_reached") if state == REACHED else Note("lights.story_only_lit"))
    return Story(notes, chain[untold:])
