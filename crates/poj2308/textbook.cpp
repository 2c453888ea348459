// POJ 2308, Dearboy's Puzzle: BFS for the links, and depth-first search over the pairs to remove.
// POJ 2308 Dearboy's Puzzle（连连看）：BFS 判断能否相连，DFS 枚举消哪一对。
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column. The mark # surrounds the board.
// 格子编号为 WIDTH * 行 + 列，棋盘外围一圈 #。
const int WIDTH = 12;
const int STEP[4] = {-WIDTH, 1, WIDTH, -1};
const char EMPTY = '*';

set<string> failed;

// The cards that can be removed with `card`, by a BFS in which one move is a whole segment.
// 求能和 card 配对的牌。BFS 的一步是一整条线段，最多 3 步。
set<int> partners(const string& board, int card) {
    vector<bool> visited(board.size(), false);
    vector<int> layer(1, card);
    set<int> found;
    for (int segment = 0; segment < 3; segment++) {
        vector<int> nextLayer;
        for (size_t i = 0; i < layer.size(); i++) {
            for (int d = 0; d < 4; d++) {
                // A segment runs on through visited cells: there may be new ones behind them.
                // 遇到访问过的格子不能停，它后面可能还有新的。
                int at = layer[i] + STEP[d];
                for (; board[at] == EMPTY; at += STEP[d]) {
                    if (!visited[at]) nextLayer.push_back(at);
                    visited[at] = true;
                }
                // Each pair once.
                // 每对只试一次。
                if (board[at] == board[card] && at > card) found.insert(at);
            }
        }
        layer.swap(nextLayer);
    }
    return found;
}

// The LAST two cards of two kinds lie as AB over BA, so neither pair can go first.
// A third card of either kind might free them.
// 两种牌都只剩最后两张，且摆成上 AB 下 BA：哪一对都消不掉。
// 只要其中一种还有第三张，就不能这样剪。
bool hasCrossedPairs(const string& board) {
    for (char kind = 'A'; kind <= 'D'; kind++) {
        if (count(board.begin(), board.end(), kind) != 2) continue;
        int at = board.find(kind);
        char other = board[at + 1];
        if (board[at + WIDTH + 1] == kind && other != EMPTY && other == board[at + WIDTH] &&
            count(board.begin(), board.end(), other) == 2)
            return true;
    }
    return false;
}

bool canClear(const string& board) {
    if (board.find_first_of("ABCD") == string::npos) return true;
    if (failed.count(board) || hasCrossedPairs(board)) return false;
    for (size_t card = 0; card < board.size(); card++) {
        if (board[card] < 'A') continue;
        set<int> others = partners(board, card);
        for (set<int>::iterator other = others.begin(); other != others.end(); ++other) {
            string after = board;
            after[card] = after[*other] = EMPTY;
            if (canClear(after)) return true;
        }
    }
    // Forgetting costs only time.
    // 防止超内存；忘掉只会变慢，不会出错。
    if (failed.size() > 100000) failed.clear();
    failed.insert(board);
    return false;
}

bool solve(const string& board) {
    for (char kind = 'A'; kind <= 'D'; kind++)
        if (count(board.begin(), board.end(), kind) % 2 == 1) return false;
    failed.clear();
    // If some kinds cannot be cleared even when they are alone, the answer is no. The last set is
    // all kinds.
    // 剪枝：只留下某几种牌都消不完，就一定无解。最后一个集合就是原棋盘。
    for (int kept = 1; kept < 16; kept++) {
        string relaxed = board;
        for (int k = 0; k < 4; k++)
            if (!(kept >> k & 1)) replace(relaxed.begin(), relaxed.end(), char('A' + k), EMPTY);
        if (!canClear(relaxed)) return false;
    }
    return true;
}

int main() {
    int rows, cols;
    while (cin >> rows >> cols && rows != 0) {
        string board(WIDTH * (rows + 2), '#');
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++) cin >> board[WIDTH * row + col];
        cout << (solve(board) ? "yes" : "no") << '\n';
    }
    return 0;
}
