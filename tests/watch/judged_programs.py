"""Right programs for the other puzzles, in usual styles, with what should be drawn of each."""

ROBOT_MASKS = """\
import sys
from collections import deque
input = sys.stdin.readline
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs(sx, sy, total):
    visited = [[[False] * (1 << total) for _ in range(w)] for _ in range(h)]
    visited[sy][sx][0] = True
    q = deque([(sx, sy, 0, 0)])
    while q:
        x, y, mask, cnt = q.popleft()
        if mask == (1 << total) - 1:
            return cnt
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if nx < 0 or nx >= w or ny < 0 or ny >= h or board[ny][nx] == "x":
                continue
            nm = mask | 1 << dirt[ny, nx] if (ny, nx) in dirt else mask
            if not visited[ny][nx][nm]:
                visited[ny][nx][nm] = True
                q.append((nx, ny, nm, cnt + 1))
    return -1

while True:
    w, h = map(int, input().split())
    if w == 0 and h == 0:
        break
    board, dirt = [], {}
    for i in range(h):
        row = list(input().rstrip())
        for j in range(w):
            if row[j] == "o":
                sy, sx = i, j
            elif row[j] == "*":
                dirt[i, j] = len(dirt)
        board.append(row)
    print(bfs(sx, sy, len(dirt)))
"""

BARN_ARRAYS = """\
from collections import deque
N, M = map(int, input().split())
switch = [[[] for _ in range(N)] for _ in range(N)]
for _ in range(M):
    x, y, a, b = map(int, input().split())
    switch[x - 1][y - 1].append((a - 1, b - 1))
light = [[False] * 101 for _ in range(101)]
visited = [[0] * N for _ in range(N)]
light[0][0] = True
visited[0][0] = 1
q, answer = deque([(0, 0)]), 1
def around(x, y):
    return [(i, j) for i, j in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if 0 <= i < N and 0 <= j < N]
while q:
    x, y = q.popleft()
    for a, b in switch[x][y]:
        if not light[a][b]:
            light[a][b] = True
            answer += 1
            if any(visited[i][j] for i, j in around(a, b)):
                visited[a][b] = 1
                q.append((a, b))
    for i, j in around(x, y):
        if light[i][j] and not visited[i][j]:
            visited[i][j] = 1
            q.append((i, j))
print(answer)
"""

CASTLE_WAVES = """\
from collections import deque
H, W = map(int, input().split())
sand = [list(input()) for _ in range(H)]
wave = [[0] * W for _ in range(H)]
q = deque()
for i in range(H):
    for j in range(W):
        if sand[i][j] == ".":
            sand[i][j] = 0
            q.append((i, j))
        else:
            sand[i][j] = int(sand[i][j])
answer = 0
while q:
    r, c = q.popleft()
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            nr, nc = r + dr, c + dc
            if 0 <= nr < H and 0 <= nc < W and sand[nr][nc] > 0:
                sand[nr][nc] -= 1
                if sand[nr][nc] == 0:
                    answer = wave[nr][nc] = wave[r][c] + 1
                    q.append((nr, nc))
print(answer)
"""

SHARK_ARRAYS = """\
from collections import deque
n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    if 9 in graph[i]:
        x, y = i, graph[i].index(9)
graph[x][y], size, ate, time = 0, 2, 0, 0
def bfs(x, y):
    visited = [[0] * n for _ in range(n)]
    visited[x][y] = 1
    queue, cand = deque([[x, y]]), []
    while queue:
        i, j = queue.popleft()
        for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= a < n and 0 <= b < n and not visited[a][b] and graph[a][b] <= size:
                visited[a][b] = visited[i][j] + 1
                if 0 < graph[a][b] < size:
                    cand.append((visited[a][b] - 1, a, b))
                else:
                    queue.append([a, b])
    return sorted(cand)
while found := bfs(x, y):
    step, x, y = found[0]
    graph[x][y], ate, time = 0, ate + 1, time + step
    if ate == size:
        size, ate = size + 1, 0
print(time)
"""

WALLS_LEFT = """\
from collections import deque
n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
visited = [[[0, 0] for _ in range(m)] for _ in range(n)]
def bfs():
    q = deque([[0, 0, 1]])
    visited[0][0][1] = 1
    while q:
        a, b, left = q.popleft()
        if a == n - 1 and b == m - 1:
            return visited[a][b][left]
        for x, y in (a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1):
            if 0 <= x < n and 0 <= y < m:
                if graph[x][y] == 1 and left == 1:
                    visited[x][y][0] = visited[a][b][1] + 1
                    q.append([x, y, 0])
                elif graph[x][y] == 0 and visited[x][y][left] == 0:
                    visited[x][y][left] = visited[a][b][left] + 1
                    q.append([x, y, left])
    return -1
print(bfs())
"""

# The puzzle, and for each variable which of its numbers are the row and the column.
DRAWN = {
    ROBOT_MASKS: ("robot", {"board": (0, 1), "dirt": (0, 1), "visited": (0, 1), "q": (1, 0)}),
    BARN_ARRAYS: ("lights", {"switch": (0, 1), "light": (0, 1), "visited": (0, 1), "q": (0, 1)}),
    CASTLE_WAVES: ("sandcastle", {"sand": (0, 1), "wave": (0, 1), "q": (0, 1)}),
    SHARK_ARRAYS: (
        "shark",
        {"graph": (0, 1), "visited": (0, 1), "queue": (0, 1), "cand": (1, 2), "found": (1, 2)},
    ),
    WALLS_LEFT: ("walls", {"graph": (0, 1), "visited": (0, 1), "q": (0, 1)}),
}
