// HDU 3681, Prison Break: binary search on the capacity, with a bitmask DP as the test.
// HDU 3681 Prison Break：二分电池容量，用状压 DP 判定。
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column. Forbidden cells surround the grid.
// 格子编号为 WIDTH * 行 + 列，外围一圈禁区。
const int WIDTH = 17;
const int STEP[4] = {-WIDTH, -1, 1, WIDTH};
const int FAR = 1000000;

// The start, a switch or a pool.
// 起点、开关或能量池。
struct Stop {
    int cell;
    bool isPool;
    vector<int> stepsTo; // By cell. // 下标是格子编号。
};

string grid;
vector<Stop> stops; // The start is the last one, and needs no bit. // 起点放在最后，不占二进制位。
int switches; // A bitmask of stops. // 关键点的集合，状压。

Stop makeStop(int cell) {
    Stop stop = {cell, grid[cell] == 'G', vector<int>(grid.size(), FAR)};
    stop.stepsTo[cell] = 0;
    queue<int> frontier;
    for (frontier.push(cell); !frontier.empty(); frontier.pop()) {
        for (int d = 0; d < 4; d++) {
            int to = frontier.front() + STEP[d];
            if (grid[to] == 'D' || stop.stepsTo[to] != FAR) continue;
            stop.stepsTo[to] = stop.stepsTo[frontier.front()] + 1;
            frontier.push(to);
        }
    }
    return stop;
}

// charge[used][at]: the most charge left at stop `at`, after using this set of stops, or -1.
// charge[used][at]：用过集合 used、停在 at 时最多还剩多少电，-1 表示到不了。
int charge[1 << 14][15];

bool isEnough(int capacity) {
    int n = (int)stops.size() - 1;
    for (int used = 0; used < (1 << n); used++) fill(charge[used], charge[used] + n + 1, -1);
    charge[0][n] = capacity;
    for (int used = 0; used < (1 << n); used++) {
        for (int at = 0; at <= n; at++) {
            if (charge[used][at] < 0) continue;
            // Pools may stay unused.
            // 能量池可以不用。
            if ((used & switches) == switches) return true;
            for (int to = 0; to < n; to++) {
                if (used & (1 << to)) continue;
                int rest = charge[used][at] - stops[at].stepsTo[stops[to].cell];
                // Arriving with exactly 0 is allowed.
                // 到达时电量正好为 0 也可以。
                if (rest < 0) continue;
                int& best = charge[used | (1 << to)][to];
                best = max(best, stops[to].isPool ? capacity : rest);
            }
        }
    }
    return false;
}

int leastCapacity(int high) {
    if (!isEnough(high)) return -1;
    int low = 0;
    // Always: `high` is enough, and nothing below `low` is.
    // 始终保持：high 够用，小于 low 的都不够。
    while (low < high) {
        int middle = (low + high) / 2;
        if (isEnough(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return high;
}

int main() {
    int rows, cols;
    while (cin >> rows >> cols && rows > 0) {
        grid.assign(WIDTH * WIDTH, 'D');
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++) cin >> grid[WIDTH * row + col];
        stops.clear();
        switches = 0;
        for (int cell = 0; cell < WIDTH * WIDTH; cell++) {
            if (grid[cell] == 'Y') switches |= 1 << stops.size();
            if (grid[cell] == 'Y' || grid[cell] == 'G') stops.push_back(makeStop(cell));
        }
        stops.push_back(makeStop((int)grid.find('F')));
        // A walk round a spanning tree visits every cell, and takes each edge twice.
        // 绕生成树走一圈能经过所有格子，每条边走两次。
        cout << leastCapacity(2 * rows * cols) << '\n';
    }
    return 0;
}
