// HDU 1401, Solitaire: bidirectional breadth-first search, four moves from each end.
// HDU 1401 Solitaire：双向 BFS，两端各搜 4 步。
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int MAX_MOVES = 8;

struct Position {
    int square[4]; // 8 * row + column, from 0. // 8 * 行 + 列，从 0 开始。

    bool isFree(int row, int col) const {
        if (row < 0 || row >= 8 || col < 0 || col >= 8) return false;
        return find(square, square + 4, 8 * row + col) == square + 4;
    }

    // The pieces are alike, so sorting gives each position exactly one key.
    // 棋子没有区别，排序后每个局面只有一种编码。
    int key() const {
        Position p = *this;
        sort(p.square, p.square + 4);
        return p.square[0] << 18 | p.square[1] << 12 | p.square[2] << 6 | p.square[3];
    }
};

// One of the two searches.
// 一个方向的搜索。
struct Side {
    set<int> visited;
    vector<Position> frontier;

    explicit Side(const Position& origin) : frontier(1, origin) {
        visited.insert(origin.key());
    }
};

// Grows `side` by one whole layer, and tells whether it has met `other`.
// Every move can be undone by a move, so both sides use the same rules.
// 把 side 扩展完整的一层，返回是否遇到了 other。
// 每一步都可逆，所以两端用同一套规则。
bool grow(Side& side, const Side& other) {
    vector<Position> layer;
    for (size_t i = 0; i < side.frontier.size(); i++) {
        const Position& now = side.frontier[i];
        for (int piece = 0; piece < 4; piece++) {
            for (int d = 0; d < 4; d++) {
                int row = now.square[piece] / 8 + DR[d], col = now.square[piece] % 8 + DC[d];
                // Jump. Off the board stays off the board.
                // 跳过这枚棋子。已经出界的仍然出界。
                if (!now.isFree(row, col)) {
                    row += DR[d];
                    col += DC[d];
                    if (!now.isFree(row, col)) continue;
                }
                Position moved = now;
                moved.square[piece] = 8 * row + col;
                int key = moved.key();
                if (!side.visited.insert(key).second) continue;
                if (other.visited.count(key)) return true;
                layer.push_back(moved);
            }
        }
    }
    side.frontier.swap(layer);
    return false;
}

bool canReach(const Position& start, const Position& goal) {
    if (start.key() == goal.key()) return true;
    Side fromStart(start), fromGoal(goal);
    for (int moves = 0; moves < MAX_MOVES; moves += 2)
        if (grow(fromStart, fromGoal) || grow(fromGoal, fromStart)) return true;
    return false;
}

bool readPosition(Position& position) {
    for (int piece = 0; piece < 4; piece++) {
        int row, col;
        if (!(cin >> row >> col)) return false;
        position.square[piece] = 8 * (row - 1) + (col - 1);
    }
    return true;
}

int main() {
    Position start, goal;
    while (readPosition(start) && readPosition(goal))
        cout << (canReach(start, goal) ? "YES" : "NO") << '\n';
    return 0;
}
