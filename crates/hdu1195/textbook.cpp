// HDU 1195, Open the Lock: breadth-first search over the codes.
// HDU 1195 Open the Lock：BFS，每个四位密码是一个状态。
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int UNSEEN = -1;

struct Code {
    int digit[4];

    int index() const {
        return digit[0] * 1000 + digit[1] * 100 + digit[2] * 10 + digit[3];
    }
};

// By index: the distance from the start. It is also the visited set.
// 每个密码到起点的步数，兼作判重数组。
vector<int> steps;
queue<Code> frontier;

// A code is marked when it enters the queue, so it enters only once.
// 入队时就标记，每个密码只会入队一次。
void reach(const Code& code, int stepsToCode) {
    if (steps[code.index()] != UNSEEN) return;
    steps[code.index()] = stepsToCode;
    frontier.push(code);
}

int fewestSteps(const Code& start, const Code& target) {
    steps.assign(10000, UNSEEN);
    // The last case may have left codes in it.
    // 上一组数据可能还有剩下的密码。
    frontier = queue<Code>();
    reach(start, 0);
    // Every code can be reached, so the queue is never empty before the target is found.
    // 任何密码都能到达，所以找到目标之前队列不会空。
    while (steps[target.index()] == UNSEEN) {
        Code code = frontier.front();
        frontier.pop();
        int nextSteps = steps[code.index()] + 1;
        for (int i = 0; i < 4; i++) {
            Code up = code, down = code;
            up.digit[i] = code.digit[i] == 9 ? 1 : code.digit[i] + 1;
            down.digit[i] = code.digit[i] == 1 ? 9 : code.digit[i] - 1;
            reach(up, nextSteps);
            reach(down, nextSteps);
        }
        for (int i = 0; i < 3; i++) { // The two ends are not neighbours. // 首尾两位不相邻。
            Code swapped = code;
            swap(swapped.digit[i], swapped.digit[i + 1]);
            reach(swapped, nextSteps);
        }
    }
    return steps[target.index()];
}

Code readCode() {
    Code code;
    for (int i = 0; i < 4; i++) {
        char symbol;
        cin >> symbol;
        code.digit[i] = symbol - '0';
    }
    return code;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        Code start = readCode();
        Code target = readCode();
        cout << fewestSteps(start, target) << '\n';
    }
    return 0;
}
