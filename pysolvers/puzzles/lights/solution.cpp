#include <cstdio>
#include <vector>
using namespace std;

// Room (x, y) is x * STRIDE + y. A border of dark rooms saves the tests for the barn's edge.
const int STRIDE = 102, ROOMS = STRIDE * STRIDE;
const int BESIDE[] = {-STRIDE, STRIDE, -1, 1};

vector<int> wires[ROOMS];  // the rooms that each room's switches light
bool lit[ROOMS], nearby[ROOMS], entered[ROOMS];
int waiting[ROOMS], tail;

// A room is entered once it is both lit and beside a room that has been.
void tryToEnter(int room) {
    if (lit[room] && nearby[room] && !entered[room]) {
        entered[room] = true;
        waiting[tail++] = room;
    }
}

int solve() {
    int start = STRIDE + 1, count = 1;
    lit[start] = nearby[start] = true;
    tryToEnter(start);
    for (int head = 0; head < tail; head++) {
        int room = waiting[head];
        for (int target : wires[room]) {
            if (!lit[target]) count++;
            lit[target] = true;
            tryToEnter(target);
        }
        for (int step : BESIDE) {
            nearby[room + step] = true;
            tryToEnter(room + step);
        }
    }
    return count;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int x, y, a, b;
        scanf("%d %d %d %d", &x, &y, &a, &b);
        wires[x * STRIDE + y].push_back(a * STRIDE + b);
    }
    printf("%d\n", solve());
}
