// HDU 2128, Tempter of the Bone II: A* over (cell, set of cleared cells).
// HDU 2128 Tempter of the Bone II：A*，状态是（位置，已清空格子的集合）。
#include <cstdlib>
#include <iostream>
#include <queue>
#include <set>
#include <string>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct Dog {
    // Bit 8 * row + column: a wall that was blasted, or a pile that was taken.
    // 第 8 * 行 + 列 位为 1：这里的墙已炸掉，或炸药已捡走。
    unsigned long long cleared;
    short row, col;
    // It follows from `cleared`, so it makes no new states.
    // 由 cleared 唯一确定，不用参与判重。
    short explosives;
    short seconds, total; // g, and f = g + h. // 即 g 和 f = g + h。
    // The least f leaves the queue first, and on a tie the greatest g.
    // f 小的先出队，f 相同时 g 大的先出队。
    bool operator<(const Dog& other) const {
        return total != other.total ? total > other.total : seconds < other.seconds;
    }
};

int rows, cols, doorRow, doorCol;
string maze[8];

int leastSeconds(const Dog& start) {
    set<unsigned long long> settled[8][8];
    priority_queue<Dog> open;
    open.push(start);
    while (!open.empty()) {
        Dog now = open.top();
        open.pop();
        if (now.row == doorRow && now.col == doorCol) return now.seconds;
        if (!settled[now.row][now.col].insert(now.cleared).second) continue;
        for (int d = 0; d < 4; d++) {
            Dog to = now;
            to.row += DR[d];
            to.col += DC[d];
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) continue;
            unsigned long long bit = 1ULL << (8 * to.row + to.col);
            char cell = (to.cleared & bit) ? '.' : maze[to.row][to.col];
            bool isWall = cell == 'X', isPile = '1' <= cell && cell <= '9';
            if (isWall && to.explosives == 0) continue;
            if (isWall || isPile) to.cleared |= bit;
            to.explosives += isPile ? cell - '0' : isWall ? -1 : 0;
            to.seconds += isWall ? 2 : 1;
            // The heuristic: a step takes a second or more, and gains one cell at most.
            // 估价函数取曼哈顿距离：每步至少 1 秒，最多靠近一格。
            to.total = to.seconds + abs(to.row - doorRow) + abs(to.col - doorCol);
            if (!settled[to.row][to.col].count(to.cleared)) open.push(to);
        }
    }
    return -1;
}

int main() {
    while (cin >> rows >> cols && rows != 0) {
        Dog start = {0, 0, 0, 0, 0, 0};
        for (int row = 0; row < rows; row++) {
            cin >> maze[row];
            for (int col = 0; col < cols; col++) {
                if (maze[row][col] == 'S') start.row = row, start.col = col;
                if (maze[row][col] == 'D') doorRow = row, doorCol = col;
            }
        }
        cout << leastSeconds(start) << '\n';
    }
    return 0;
}
