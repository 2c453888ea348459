// HDU 1043, Eight: a parity test, and then A* with arrays indexed by Cantor rank.
// HDU 1043 Eight：先用逆序对判无解，再跑 A*，用康托展开判重。
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <string>
using namespace std;

// The tiles are 0 to 7: each is the number of its home cell.
// 数码记作 0～7，正好是它的目标格子的编号。
const int BOARDS = 362880, GAP = 8;
const char LETTER[] = "ulrd"; // Move 3 - d undoes move d. // 方向 3 - d 与方向 d 相反。
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};

struct State {
    char cell[9];
    int moves, total; // g, and f = g + h. // 即 g 和 f = g + h。
    // The least f leaves the queue first, and on a tie the greatest g.
    // f 小的先出队，f 相同时 g 大的先出队。
    bool operator<(const State& other) const {
        return total != other.total ? total > other.total : moves < other.moves;
    }
};

unsigned char fewest[BOARDS], lastMove[BOARDS];

int cantorRank(const State& state) {
    int result = 0;
    for (int i = 0; i < 9; i++) {
        result *= 9 - i;
        for (int j = i + 1; j < 9; j++) result += state.cell[j] < state.cell[i];
    }
    return result;
}

// A move takes one tile one step, so the sum of the Manhattan distances is never too high.
// 每步只让一个数码走一格，所以曼哈顿距离之和不会高估。
int heuristic(const State& state) {
    int sum = 0;
    for (int at = 0; at < 9; at++) {
        int home = state.cell[at];
        if (home != GAP) sum += abs(at / 3 - home / 3) + abs(at % 3 - home % 3);
    }
    return sum;
}

bool slide(State& state, int d) {
    int gap = find(state.cell, state.cell + 9, GAP) - state.cell;
    int row = gap / 3 + DR[d], col = gap % 3 + DC[d];
    if (row < 0 || row > 2 || col < 0 || col > 2) return false;
    swap(state.cell[gap], state.cell[3 * row + col]);
    return true;
}

string solve(State now) {
    // No move changes the parity of the tiles' inversions, and the goal has none.
    // 移动不改变逆序对数的奇偶性，而目标状态没有逆序对。
    int inversions = 0;
    for (int i = 0; i < 9; i++)
        for (int j = i + 1; j < 9; j++)
            inversions += now.cell[i] != GAP && now.cell[j] < now.cell[i];
    if (inversions % 2 == 1) return "unsolvable";

    memset(fewest, 255, sizeof fewest);
    fewest[cantorRank(now)] = 0;
    priority_queue<State> open;
    while (heuristic(now) > 0) {
        for (int d = 0; d < 4; d++) {
            State to = now;
            if (!slide(to, d)) continue;
            int place = cantorRank(to);
            if (++to.moves >= fewest[place]) continue;
            fewest[place] = to.moves;
            lastMove[place] = d;
            to.total = to.moves + heuristic(to);
            open.push(to);
        }
        now = open.top();
        open.pop();
    }
    string letters; // Undo the moves from the goal back to the start. // 从终点一步步倒推回起点。
    while (fewest[cantorRank(now)] > 0) {
        int d = lastMove[cantorRank(now)];
        letters = LETTER[d] + letters;
        slide(now, 3 - d);
    }
    return letters;
}

int main() {
    while (true) {
        State start = {{0}, 0, 0};
        for (int at = 0; at < 9; at++) {
            char symbol;
            if (scanf(" %c", &symbol) != 1) return 0;
            start.cell[at] = symbol == 'x' ? GAP : symbol - '1';
        }
        puts(solve(start).c_str());
    }
}
