"""The other boards on which a program is tried: to learn its layouts, and what it writes when it passes."""

from collections.abc import Generator

from pysolvers.check.engine.attempt import Attempt, Fault
from pysolvers.check.engine.trials import Trials
from pysolvers.check.runs import Ending
from pysolvers.core.board import Board
from pysolvers.core.errors import Note
from pysolvers.watch import reports
from pysolvers.watch.departure import Samples
from pysolvers.watch.evidence import Surveyed
from pysolvers.watch.layout import LAYERS, Layout
from pysolvers.watch.likeness import Trial
from pysolvers.watch.orders import Program, Runs
from pysolvers.watch.placing import placed
from pysolvers.watch.reference import Reference, reference

RIGHT_ANSWERS = (None, Fault.FORMAT, Fault.EXTRA)  # however they are printed

_SURVEYS, _SURVEY_SIDES, _SURVEY_STEPS = 5, range(5, 10), 6000
_SURVEY_CANDIDATES = 40
_SAMPLES, _MOST_TRIED, _MOST_CELLS, _SAMPLE_STEPS = 20, 130, 42, 10_000
_MOST_TIME_OUTS = 2
_SECONDS, _PLAIN_SECONDS = 3.0, 0.5


def _variety(ours: Reference) -> int:
    """A board tells most if a search there goes far, and yet leaves out much."""
    cells = ours.board.width * ours.board.height
    reached = [
        {place % cells for edition in each for place in edition.values} for each in ours.layers.values()
    ]
    return sum(min(len(region), 2 * (cells - len(region)) + 1) for region in reached)


def _survey_boards(trials: Trials[Board]) -> Generator[None, None, list[Reference]]:
    """Of differing sizes, and oblong if the puzzle allows."""
    rng, candidates = trials.rng("survey"), list[Reference]()
    for _ in range(20 * _SURVEY_CANDIDATES):
        board = trials.random(rng, 0.8)
        oblong = board.square or abs(board.width - board.height) > 1
        if board.width in _SURVEY_SIDES and board.height in _SURVEY_SIDES and oblong:
            candidates += filter(None, [(yield from reference(trials.puzzle, board))])
        if len(candidates) == _SURVEY_CANDIDATES:
            break
        yield
    # Not the very best alone, which would all be of one shape.
    least = sorted(map(_variety, candidates))[len(candidates) * 2 // 3] if candidates else 0
    good = sorted(candidates, key=lambda ours: min(_variety(ours), least))
    by_size = {(ours.board.width, ours.board.height): ours for ours in good}
    return sorted(by_size.values(), key=lambda ours: min(_variety(ours), least))[-_SURVEYS:]


def layouts_of(program: Program, trials: Trials[Board]) -> Runs[dict[str, Layout]]:
    surveys, stage = [], Note("watch.stage_survey")
    for ours in (yield from _survey_boards(trials)):
        report = yield from program.trace(
            [ours.board], None, steps=_SURVEY_STEPS, seconds=_SECONDS, stage=stage
        )
        surveys.append(
            Surveyed(ours.board.width, ours.board.height, ours.regions(), reports.surveyed(report))
        )
    return placed(surveys)


def samples_of(program: Program, trials: Trials[Board], layouts: dict[str, Layout]) -> Runs[Samples]:
    """Small boards, where a fault has the least room to spoil a table and not the answer."""
    rng, stage, time_outs = trials.rng("samples"), Note("watch.stage_compare"), 0
    found = Samples([], [])
    if not any(layout.kind in LAYERS for layout in layouts.values()):
        return found
    for board in dict.fromkeys(trials.random(rng, 0.1 + 0.3 * rng.random()) for _ in range(_MOST_TRIED)):
        cells = board.width * board.height
        ours = (yield from reference(trials.puzzle, board)) if cells <= _MOST_CELLS else None
        if not ours or not any(len(each.values) > 2 for layer in ours.layers.values() for each in layer):
            continue
        outcome = yield from program.run([board], _PLAIN_SECONDS, stage)
        time_outs += outcome.ending in (Ending.TIMED_OUT, Ending.OUT_OF_MEMORY, Ending.TOO_MUCH_OUTPUT)
        fault = Attempt(program.dialect, [board], [ours.answer], outcome).fault
        kept = found.passing if fault in RIGHT_ANSWERS else found.failing
        if outcome.ending is Ending.FINISHED and len(kept) < _SAMPLES:
            report = yield from program.trace(
                [board], layouts, steps=_SAMPLE_STEPS, seconds=_SECONDS, stage=stage
            )
            if (run := reports.recorded(report, layouts, cells)) and run.ending == "finished":
                kept.append(Trial(run, ours))
        if (
            len(found.passing) == _SAMPLES and len(found.failing) >= _SAMPLES // 2
        ) or time_outs > _MOST_TIME_OUTS:
            break
    return found
