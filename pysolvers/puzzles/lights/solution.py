import sys
from collections import defaultdict, deque

input = sys.stdin.readline


def solve(n: int, switches: list[tuple[int, ...]]) -> int:
    wires = defaultdict(list)
    for x, y, a, b in switches:
        wires[x, y].append((a, b))
    # A room is entered once it is both lit and beside a room that has been.
    lit, near, entered = {(1, 1)}, {(1, 1)}, {(1, 1)}
    queue = deque([(1, 1)])
    while queue:
        x, y = queue.popleft()
        beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        lit.update(wires[x, y])
        near.update(beside)
        for room in beside + wires[x, y]:
            if room in lit and room in near and room not in entered:
                entered.add(room)
                queue.append(room)
    return len(lit)


n, m = map(int, input().split())
switches = [tuple(map(int, input().split())) for _ in range(m)]
print(solve(n, switches))
