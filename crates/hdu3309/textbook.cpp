// HDU 3309, Roll The Cube: breadth-first search over two balls at once.
// HDU 3309 Roll The Cube：BFS，状态是两个球的位置。
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int WIDTH = 22; // A cell is WIDTH * row + column. // 格子编号为 WIDTH * 行 + 列。
const int STEP[4] = {-WIDTH, WIDTH, -1, 1};

// A sunk ball stays on its hole. If only one ball has sunk, it is `one`.
// 进洞的球就停在洞的位置。只有一个球进洞时，把它记作 one。
struct Balls {
    int one, other, presses;
};

char cells[WIDTH * WIDTH];
bool visited[WIDTH * WIDTH][WIDTH * WIDTH];

// Where a ball would go if it were alone.
// 不考虑另一个球时，它会滚到哪里。
int roll(int ball, int d) {
    return cells[ball + STEP[d]] == '*' ? ball : ball + STEP[d];
}

Balls press(const Balls& now, int d) {
    Balls to = {now.one, roll(now.other, d), now.presses + 1};
    // A filled hole is floor, so the other ball may roll over it.
    // 填上的洞就是平地，另一个球可以从上面滚过去。
    if (cells[now.one] == 'H') return to;
    to.one = roll(now.one, d);
    // One is against a wall and the other is right behind it, so nothing moves.
    // 一个球顶着墙，另一个紧跟在后面，两个都不动。
    if (to.one == to.other) return now;
    if (cells[to.other] == 'H') swap(to.one, to.other); // The balls are alike. // 两个球没有区别。
    return to;
}

int fewestPresses(const Balls& start) {
    memset(visited, 0, sizeof visited);
    visited[start.one][start.other] = true;
    queue<Balls> frontier;
    for (frontier.push(start); !frontier.empty(); frontier.pop()) {
        Balls now = frontier.front();
        if (cells[now.one] == 'H' && cells[now.other] == 'H' && now.one != now.other)
            return now.presses;
        for (int d = 0; d < 4; d++) {
            Balls to = press(now, d);
            if (!visited[to.one][to.other]) frontier.push(to);
            visited[to.one][to.other] = true;
        }
    }
    return -1;
}

int main() {
    int cases, rows, cols;
    cin >> cases;
    while (cases-- && cin >> rows >> cols) {
        vector<int> balls;
        for (int row = 0; row < rows; row++) {
            for (int at = WIDTH * row; at < WIDTH * row + cols; at++) {
                cin >> cells[at];
                if (cells[at] == 'B') balls.push_back(at);
            }
        }
        Balls start = {balls[0], balls[1], 0};
        int presses = fewestPresses(start);
        if (presses >= 0)
            cout << presses << '\n';
        else
            cout << "Sorry , sir , my poor program fails to get an answer.\n";
    }
    return 0;
}
