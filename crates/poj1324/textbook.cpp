// POJ 1324, Holedox Moving: A* over the head's cell and the packed shape of the body.
// POJ 1324 Holedox Moving：A*，状态是蛇头位置加上压缩后的蛇身形状。
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column. Stones surround the grid.
// 格子编号为 WIDTH * 行 + 列，外围一圈石头。
const int WIDTH = 22;
const int EXIT = WIDTH + 1;
// Direction 3 - d is the opposite of d.
// 方向 3 - d 与方向 d 相反。
const int STEP[4] = {-WIDTH, -1, 1, WIDTH};
const int NO_WAY = -1;

int snakeLength;
vector<bool> stone;
// The distance to the exit for a head without a body.
// 不考虑蛇身时，蛇头到出口的距离。
vector<int> heuristic;

struct State {
    int head;
    // Two bits a part, from the head on: the direction to the next part.
    // 从蛇头起每节占 2 位，记它到下一节的方向。
    int shape;
    int steps;

    bool covers(int cell) const {
        int part = head;
        for (int i = 0; i < snakeLength - 1; i++) {
            part += STEP[(shape >> (2 * i)) & 3];
            if (part == cell) return true; // The tail counts too. // 蛇尾也会挡路。
        }
        return false;
    }

    // The least f = g + h leaves the queue first. On a tie, the state with more steps does.
    // f = g + h 小的先出队；相同时步数多的先出队。
    bool operator<(const State& other) const {
        int f = steps + heuristic[head], otherF = other.steps + heuristic[other.head];
        return f != otherF ? f > otherF : steps < other.steps;
    }
};

void computeHeuristic() {
    heuristic.assign(WIDTH * WIDTH, NO_WAY);
    heuristic[EXIT] = 0;
    queue<int> frontier;
    for (frontier.push(EXIT); !frontier.empty(); frontier.pop()) {
        for (int d = 0; d < 4; d++) {
            int cell = frontier.front() + STEP[d];
            if (stone[cell] || heuristic[cell] != NO_WAY) continue;
            heuristic[cell] = heuristic[frontier.front()] + 1;
            frontier.push(cell);
        }
    }
}

int aStar(const State& start) {
    if (heuristic[start.head] == NO_WAY) return NO_WAY;
    int shapeMask = (1 << (2 * (snakeLength - 1))) - 1;
    // A* visits few states, so a set is cheaper than clearing a large array.
    // A* 访问的状态很少，用 set 比每次清空大数组更快。
    set<int> settled;
    priority_queue<State> frontier;
    frontier.push(start);
    while (!frontier.empty()) {
        State now = frontier.top();
        frontier.pop();
        if (now.head == EXIT) return now.steps;
        // The heuristic is consistent, so a state first leaves the queue with its fewest steps.
        // 估价函数满足一致性，所以状态第一次出队时步数就是最少的。
        if (!settled.insert((now.head << 14) | now.shape).second) continue;
        for (int d = 0; d < 4; d++) {
            // The way back to the old head is shifted in, and the old tail is masked off.
            // 移入指回原蛇头的方向，再用掩码去掉原来的蛇尾。
            State to = {now.head + STEP[d], ((now.shape << 2) | (3 - d)) & shapeMask,
                        now.steps + 1};
            if (!stone[to.head] && !now.covers(to.head)) frontier.push(to);
        }
    }
    return NO_WAY;
}

int readCell() {
    int row, col;
    cin >> row >> col;
    return WIDTH * row + col;
}

int main() {
    int rows, cols, stones;
    for (int number = 1; cin >> rows >> cols >> snakeLength && rows > 0; number++) {
        State start = {readCell(), 0, 0};
        for (int i = 0, part = start.head; i < snakeLength - 1; i++) {
            int offset = readCell() - part;
            start.shape |= (int)(find(STEP, STEP + 4, offset) - STEP) << (2 * i);
            part += offset;
        }
        stone.assign(WIDTH * WIDTH, true);
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++) stone[WIDTH * row + col] = false;
        for (cin >> stones; stones > 0; stones--) stone[readCell()] = true;
        computeHeuristic();
        cout << "Case " << number << ": " << aStar(start) << '\n';
    }
    return 0;
}
