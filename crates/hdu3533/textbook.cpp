// HDU 3533, Escape: breadth-first search with the time in the state.
// HDU 3533 Escape：BFS，把时间也放进状态。
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const char DIRECTIONS[] = "NSWE";
const int DX[5] = {-1, 1, 0, 0, 0}; // The fifth move is to stay. // 第 5 种走法是原地不动。
const int DY[5] = {0, 0, -1, 1, 0};

struct Castle {
    int d, period, speed, x, y;
};

struct State {
    int x, y, second;
};

int goalX, goalY, energy;
bool hasCastle[101][101];
// A state is closed if a bullet is there, or if it has been visited. One array saves memory.
// 有子弹、已访问，这两种状态都不能再进，共用一个数组以节省内存。
bool isClosed[1001][101][101];

bool isFree(int x, int y) {
    return 0 <= x && x <= goalX && 0 <= y && y <= goalY && !hasCastle[x][y];
}

void markBullets(const Castle& castle) {
    // One unit at a time, so that a fast bullet cannot jump over a castle.
    // 一格一格地走，速度再快的子弹也不会越过城堡。
    int x = castle.x + DX[castle.d], y = castle.y + DY[castle.d];
    for (int flown = 1; isFree(x, y); flown++, x += DX[castle.d], y += DY[castle.d]) {
        if (flown % castle.speed != 0) continue;
        for (int second = flown / castle.speed; second <= energy; second += castle.period)
            isClosed[second][x][y] = true;
    }
}

int earliestArrival() {
    State start = {0, 0, 0};
    queue<State> frontier;
    for (frontier.push(start); !frontier.empty(); frontier.pop()) {
        State now = frontier.front();
        if (now.x == goalX && now.y == goalY) return now.second;
        for (int d = 0; d < 5; d++) {
            State to = {now.x + DX[d], now.y + DY[d], now.second + 1};
            // From here even a straight run would be too late.
            // 剪枝：从这里直奔终点也来不及。
            if (!isFree(to.x, to.y) || to.second + (goalX - to.x) + (goalY - to.y) > energy)
                continue;
            if (isClosed[to.second][to.x][to.y]) continue;
            isClosed[to.second][to.x][to.y] = true;
            frontier.push(to);
        }
    }
    return -1;
}

int main() {
    int k;
    while (scanf("%d%d%d%d", &goalX, &goalY, &k, &energy) == 4) {
        memset(hasCastle, 0, sizeof hasCastle);
        memset(isClosed, 0, (energy + 1) * sizeof isClosed[0]);
        vector<Castle> castles(k);
        for (int i = 0; i < k; i++) {
            Castle& castle = castles[i];
            char letter;
            scanf(" %c%d%d%d%d", &letter, &castle.period, &castle.speed, &castle.x, &castle.y);
            castle.d = strchr(DIRECTIONS, letter) - DIRECTIONS;
            hasCastle[castle.x][castle.y] = true;
        }
        for (int i = 0; i < k; i++) markBullets(castles[i]);
        int seconds = earliestArrival();
        if (seconds >= 0)
            printf("%d\n", seconds);
        else
            puts("Bad luck!");
    }
    return 0;
}
