"""Floods that take a row's runs at a time. A row is a number, whose lowest bit is its first column."""

from pysolvers.kit.flood import Allowance, Sliced, digits_of
from pysolvers.kit.grid import Grid

_A_ROW, _AN_IDLE_ROW = 2.5, 0.05  # as an allowance counts them


def rows_of(grid: Grid, letters: bytes) -> list[int]:
    digits, width = digits_of(grid, letters).cells[::-1], grid.width
    return [int(digits[start : start + width], 2) for start in range(len(digits) - width, -1, -width)]


def rightward(seeds: int, free: int) -> int:
    """The free cells from each seed to the end of its run, which a sum's carry goes through.

    >>> bin(rightward(0b0000100, 0b1011110))
    '0b11100'
    """
    seeds &= free
    return (free + seeds ^ free | seeds) & free


def along(seeds: int, free: int) -> int:
    """The whole runs that have a seed. Leftward there is no carry, so the reach doubles until it is enough.

    >>> bin(along(0b0001000, 0b1011110))
    '0b11110'
    """
    taken, reach = rightward(seeds, free), 1
    while (more := taken | taken >> reach & free) != taken:
        taken, free, reach = more, free & free >> reach, 2 * reach
    return taken


def flooded(free: list[int], seeds: list[int], allowance: Allowance) -> Sliced[list[int]]:
    """All that is connected to the seeds that are free, by sweeps down and up."""
    left, waiting, order = free[:], [*seeds, 0], range(len(free))
    while any(waiting):
        busy = 0
        for row in order:
            if waiting[row]:
                if waiting[row] & left[row]:
                    taken = along(waiting[row], left[row])
                    left[row] ^= taken
                    waiting[row - 1] |= taken
                    waiting[row + 1] |= taken
                    busy += 1
                waiting[row] = 0
        waiting[-1], order = 0, order[::-1]
        allowance.spend(_A_ROW * busy + _AN_IDLE_ROW * len(free))
        yield
    return [*map(int.__xor__, free, left)]


def across(free: list[int], width: int, breaks: int, allowance: Allowance) -> Sliced[int]:
    """The cells on the shortest way from the top left to the bottom right corner, or -1.

    It may enter so many cells that are not free. A way's length follows from how many of its steps go up or
    left, and on an open board few do. So each sweep down the rows allows one more such step.
    """
    walls = [row ^ (1 << width) - 1 for row in free]
    reached = [[0] * (len(free) + 1) for _ in range(breaks + 1)]  # by the most that may be broken
    start = 1
    for back_steps in range(len(free) * width):
        before, beside_fewer = reached, [0] * len(free)
        reached = []
        for old in before:
            new, beside, above = [], [], start
            for row, (floor, wall, broken) in enumerate(zip(free, walls, beside_fewer, strict=True)):
                entries, broken = above | old[row] >> 1 | old[row + 1], broken & wall
                above = old[row] | broken
                above |= rightward(entries | above << 1, floor)
                new.append(above)
                beside.append(entries | above << 1)
            reached.append([*new, 0])
            beside_fewer = beside
            yield
        if reached[-1][-2] >> width - 1:
            return len(free) + width - 1 + 2 * back_steps
        if reached == before:
            break
        allowance.spend(len(free) * (breaks + 1))
    return -1
