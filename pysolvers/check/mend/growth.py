"""For a slow program: the lines whose counts grow fastest with the size of the board."""

from collections.abc import Sequence

from pysolvers.check.mend.bench import Bench, Profile, Requests
from pysolvers.core.board import B
from pysolvers.core.errors import Note

_LEAST_SIDE, _GROWTH = 6, 1.5
_MOST_STEPS = 3_000_000
_TELLING_STEPS = 100_000  # by which the shape that is worst for this program stands out
_MOST_LINES, _LEAST_SHARE = 3, 0.05  # of the busiest line's count


def ladder(bench: Bench[B]) -> Requests[list[Profile[B]]]:
    """Runs on the large shape that costs this program most, from tiny to as large as can be counted."""
    trials, side = bench.trials, _LEAST_SIDE
    shapes = [(large, list[Profile[B]]()) for large in (*trials.judge.ladder[-1:], *trials.judge.heavy)]
    while True:
        for large, profiles in shapes:
            boards = trials.large(large._replace(side=min(side, large.side)))[:1]
            if trials.allows(boards):
                profiles.append((yield from bench.profile(boards, _MOST_STEPS)))
        large, profiles = worst = max(shapes, key=lambda shape: sum(last.steps for last in shape[1][-1:]))
        if side >= large.side or any(last.cut_short for last in profiles[-1:]):
            return profiles
        if any(last.steps > _TELLING_STEPS for last in profiles[-1:]):
            shapes = [worst]
        side = round(side * _GROWTH)


def growing_lines(bench: Bench[B], profiles: Sequence[Profile[B]]) -> list[Note]:
    """Between the last two runs that ended or, failing that, the last two. Like neighbours are told once."""
    ended = [each for each in profiles if not each.cut_short]
    if len(pair := (ended if ended[1:] else profiles)[-2:]) < 2:
        return []
    small, large = pair
    least = _LEAST_SHARE * max(large.counts.values(), default=0)
    busy = {line: count for line, count in large.counts.items() if count >= least and line in small.counts}
    fastest = sorted(busy, key=lambda line: (-round(busy[line] / small.counts[line]), -busy[line], line))
    told = {busy[line]: line for line in reversed(fastest)}
    cells = [each.attempt.boards[0].width * each.attempt.boards[0].height for each in pair]
    notes = [Note("mend.growth", small=cells[0], large=cells[1])]
    for line in [line for line in fastest if told[busy[line]] == line][:_MOST_LINES]:
        code = "mend.line_grows_on" if large.cut_short else "mend.line_grows"
        notes.append(Note(code, line=str(line), small=small.counts[line], large=busy[line]))
    return notes if busy else []
