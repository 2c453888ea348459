// HDU 1732, Push Box: breadth-first search over the player and the three boxes.
// HDU 1732 Push Box：BFS，状态是人和三个箱子的位置。
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column. Walls surround the map.
// 格子编号为 WIDTH * 行 + 列，地图外围一圈墙。
const int WIDTH = 10;
const int STEP[4] = {-WIDTH, WIDTH, -1, 1};

struct State {
    int player, box[3], steps;
};

string cells;

// The boxes are alike, so they are kept sorted, and their six orders become one state.
// 三个箱子没有区别，排序后 6 种顺序就合成一个状态。
int encode(State& state) {
    sort(state.box, state.box + 3);
    return ((state.box[0] * 90 + state.box[1]) * 90 + state.box[2]) * 90 + state.player;
}

// A box in a corner can never move again, so it must be on a hole.
// 箱子进了墙角就再也推不动，除非那里正好是洞。
bool isDeadCorner(int at) {
    return cells[at] != '@' && (cells[at - WIDTH] == '#' || cells[at + WIDTH] == '#') &&
           (cells[at - 1] == '#' || cells[at + 1] == '#');
}

int fewestSteps(State start) {
    // One bit for each state.
    // 每个状态只占 1 位。
    vector<bool> visited(90 * 90 * 90 * 90, false);
    queue<State> frontier;
    visited[encode(start)] = true;
    frontier.push(start);
    for (; !frontier.empty(); frontier.pop()) {
        State now = frontier.front();
        if (cells[now.box[0]] == '@' && cells[now.box[1]] == '@' && cells[now.box[2]] == '@')
            return now.steps;
        for (int d = 0; d < 4; d++) {
            State to = now;
            to.player += STEP[d];
            to.steps++;
            if (cells[to.player] == '#') continue;
            int* pushed = find(to.box, to.box + 3, to.player);
            if (pushed != to.box + 3) {
                int beyond = to.player + STEP[d];
                if (cells[beyond] == '#' || count(to.box, to.box + 3, beyond) > 0) continue;
                if (isDeadCorner(beyond)) continue;
                *pushed = beyond;
            }
            int code = encode(to);
            if (visited[code]) continue;
            visited[code] = true;
            frontier.push(to);
        }
    }
    return -1;
}

int main() {
    int rows, cols;
    while (cin >> rows >> cols) {
        cells.assign(WIDTH * WIDTH, '#');
        State start = {0, {0}, 0};
        int boxes = 0;
        for (int row = 1; row <= rows; row++) {
            for (int at = WIDTH * row + 1; at <= WIDTH * row + cols; at++) {
                cin >> cells[at];
                if (cells[at] == 'X') start.player = at;
                if (cells[at] == '*') start.box[boxes++] = at;
            }
        }
        cout << fewestSteps(start) << '\n';
    }
    return 0;
}
