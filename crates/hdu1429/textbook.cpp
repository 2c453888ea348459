// HDU 1429, The Great Escape, Continued: breadth-first search over (cell, key bitmask).
// HDU 1429 胜利大逃亡(续)：状压 BFS，状态是（位置，钥匙集合）。
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int row, col;
    // Bit 0 is key a, bit 1 is key b, and so on.
    // 第 0 位是钥匙 a，第 1 位是钥匙 b，依此类推。
    int keys;
    // Travels with the state, but is not a part of its index in `visited`.
    // 跟着状态走，但不参与判重。
    int minutes;
};

int rows, cols;
string maze[20];
// The same cell with other keys is another state.
// 同一个格子，钥匙不同就是不同的状态。
bool visited[1 << 10][20][20];

int escape(const State& start, int deadline) {
    memset(visited, 0, sizeof visited);
    queue<State> frontier;
    visited[start.keys][start.row][start.col] = true;
    frontier.push(start);
    while (!frontier.empty()) {
        State now = frontier.front();
        frontier.pop();
        // All states after this one are too late as well.
        // 后面的状态也都来不及了。
        if (now.minutes >= deadline) break;
        if (maze[now.row][now.col] == '^') return now.minutes;
        for (int d = 0; d < 4; d++) {
            State to = {now.row + DR[d], now.col + DC[d], now.keys, now.minutes + 1};
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) continue;
            char cell = maze[to.row][to.col];
            if (cell == '*') continue;
            if ('A' <= cell && cell <= 'J' && !(to.keys & (1 << (cell - 'A')))) continue;
            // Take the key first: the visited test needs the finished state.
            // 先捡钥匙再判重，判重要用更新后的状态。
            if ('a' <= cell && cell <= 'j') to.keys |= 1 << (cell - 'a');
            if (visited[to.keys][to.row][to.col]) continue;
            visited[to.keys][to.row][to.col] = true;
            frontier.push(to);
        }
    }
    return -1;
}

int main() {
    int deadline;
    while (cin >> rows >> cols >> deadline) {
        State start = {0, 0, 0, 0};
        for (int row = 0; row < rows; row++) {
            cin >> maze[row];
            for (int col = 0; col < cols; col++) {
                if (maze[row][col] != '@') continue;
                start.row = row;
                start.col = col;
            }
        }
        cout << escape(start, deadline) << '\n';
    }
    return 0;
}
