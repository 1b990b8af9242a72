"""The hours of melting, in one flood. Each cell holds how many more outside neighbours it can bear."""

from pysolvers.core.result import PlainResult, Result, Search
from pysolvers.kit.flood.field import SLICE, Field
from pysolvers.puzzles.cheese.puzzle import AIR, Tray

_NEEDED = bytes.maketrans(b"01", b"\1\2")


def search(tray: Tray) -> Search[Result]:
    field = Field(tray)
    needed, letters, stride = bytearray(field.letters.translate(_NEEDED)), field.letters, field.stride
    since, hour, hours = field.numbers(), field.numbers(), -1
    fresh, needed[stride] = [stride], 0
    while fresh:
        hours, melting = hours + 1, []
        for taken, place in enumerate(fresh):
            since[place] = hours
            for near in place - stride, place - 1, place + 1, place + stride:
                if needed[near]:
                    needed[near] -= 1
                    if letters[near] == AIR:
                        fresh.append(near)
                    elif not needed[near]:
                        hour[near] = hours + 1
                        melting.append(near)
            if taken % SLICE == 0:
                yield None
        fresh = melting
    return PlainResult(hours, True, lambda: {"hour": field.layer(hour), "outside": field.layer(since)})
