// HDU 1813, Escape from Tetris: IDA* over sets of cells, with a transposition table.
// HDU 1813 Escape from Tetris：IDA*，状态是“人可能在的格子”的集合，加记忆化。
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Bit 8 * row + column stands for a cell.
// 第 8 * 行 + 列 位表示一个格子。
typedef unsigned long long Cells;

// In dictionary order, so that the first sequence found is the one to print.
// 按字典序排列，先搜到的就是要输出的答案。
const char* NAME[4] = {"east", "north", "south", "west"};
const int STEP[4] = {1, -8, 8, -1};

bool isFree[64];
int toExit[64]; // The fewest steps to the edge, or -1. // 到边界的最少步数，到不了为 -1。
vector<int> inner, path;
// For a set, the most commands that are known to fail.
// 每个集合已知“不够用”的最大步数。
map<Cells, int> tooFew;

bool canEscape(Cells cells, int commandsLeft) {
    if (cells == 0) return true;
    // The heuristic: a command moves him one cell at most.
    // 估价函数：一条指令最多走一格，看最远的那个位置。
    for (size_t i = 0; i < inner.size(); i++)
        if ((cells >> inner[i] & 1) && toExit[inner[i]] > commandsLeft) return false;
    // Forgetting costs only time.
    // 防止超内存；忘掉只会变慢，不会出错。
    if (tooFew.size() > 250000) tooFew.clear();
    int& known = tooFew[cells];
    if (known >= commandsLeft) return false;
    known = commandsLeft;
    for (int d = 0; d < 4; d++) {
        Cells after = 0;
        for (size_t i = 0; i < inner.size(); i++) {
            int at = inner[i], to = isFree[at + STEP[d]] ? at + STEP[d] : at;
            if ((cells >> at & 1) && toExit[to] > 0) after |= 1ULL << to;
        }
        path.push_back(d);
        if (canEscape(after, commandsLeft - 1)) return true;
        path.pop_back();
    }
    return false;
}

// Reads the maze, and runs one BFS from all exits. Returns the cells where he may be.
// 读入迷宫，从所有出口一起做 BFS，返回人可能在的格子。
Cells readMaze(int side) {
    queue<int> frontier;
    for (int at = 0; at < 64; at++) {
        int row = at / 8, col = at % 8;
        char mark = '1';
        if (row < side && col < side) cin >> mark;
        isFree[at] = mark == '0';
        bool isExit = isFree[at] && (row == 0 || col == 0 || row == side - 1 || col == side - 1);
        toExit[at] = isExit ? 0 : -1;
        if (isExit) frontier.push(at);
    }
    Cells cells = 0;
    inner.clear();
    for (; !frontier.empty(); frontier.pop()) {
        for (int d = 0; d < 4; d++) {
            // A step off the side lands on the edge, which is visited or blocked.
            // 走出左右边界会落到另一侧的边上，那里不是墙就是出口，不影响结果。
            int to = frontier.front() + STEP[d];
            if (to < 0 || to >= 64 || !isFree[to] || toExit[to] != -1) continue;
            toExit[to] = toExit[frontier.front()] + 1;
            cells |= 1ULL << to;
            inner.push_back(to);
            frontier.push(to);
        }
    }
    return cells;
}

int main() {
    int side;
    for (int number = 1; cin >> side; number++) {
        Cells cells = readMaze(side);
        path.clear();
        tooFew.clear();
        int limit = 0;
        while (!canEscape(cells, limit)) limit++;
        if (number > 1) cout << '\n';
        for (size_t i = 0; i < path.size(); i++) cout << NAME[path[i]] << '\n';
    }
    return 0;
}
