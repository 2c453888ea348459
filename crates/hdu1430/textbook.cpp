// HDU 1430, Magic Board: one breadth-first search into a table of Cantor ranks, for all cases.
// HDU 1430 魔板：只做一次 BFS，用康托展开打表，所有询问共用。
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int TILES = 8;
const int BOARDS = 40320; // 8!
// After move A, B or C, place i holds the tile that was at place SOURCE[move][i].
// 做完操作 A、B 或 C 后，位置 i 上是原来位置 SOURCE[move][i] 的方块。
const int SOURCE[3][TILES] = {
    {7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};

struct Board {
    int tile[TILES];
};

// How the search first reached a board.
// BFS 第一次到达一个状态时是怎么来的。
struct Entry {
    bool visited;
    int parent;
    char lastMove;
};

Entry table[BOARDS];

// The number of boards that come before this one in dictionary order.
// 康托展开：字典序比它小的排列个数。
int cantorRank(const Board& board) {
    int result = 0;
    for (int i = 0; i < TILES; i++) {
        int smallerAfter = 0;
        for (int j = i + 1; j < TILES; j++) smallerAfter += board.tile[j] < board.tile[i];
        // Horner's rule supplies the factorials.
        // 按秦九韶算法连乘，不用另算阶乘。
        result = result * (TILES - i) + smallerAfter;
    }
    return result;
}

void fillTable() {
    Board sorted = {{0, 1, 2, 3, 4, 5, 6, 7}}; // Its rank is 0. // 它的排名是 0。
    table[0].visited = true;
    queue<Board> frontier;
    for (frontier.push(sorted); !frontier.empty(); frontier.pop()) {
        Board now = frontier.front();
        int parent = cantorRank(now);
        // A before B before C: the first path to a board is also the first in the alphabet.
        // 按 A、B、C 的顺序扩展，第一次到达的路径也就是字典序最小的。
        for (int m = 0; m < 3; m++) {
            Board moved;
            for (int i = 0; i < TILES; i++) moved.tile[i] = now.tile[SOURCE[m][i]];
            Entry& entry = table[cantorRank(moved)];
            if (entry.visited) continue;
            entry.visited = true;
            entry.parent = parent;
            entry.lastMove = "ABC"[m];
            frontier.push(moved);
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    fillTable();
    string start, target;
    while (cin >> start >> target) {
        // Rename each tile after its place in the start. The start becomes the sorted board.
        // 把每个方块改名为它在初始状态里的位置，初始状态就变成了有序的那个。
        Board renamed;
        for (int i = 0; i < TILES; i++) renamed.tile[i] = (int)start.find(target[i]);
        string moves;
        for (int at = cantorRank(renamed); at != 0; at = table[at].parent)
            moves += table[at].lastMove;
        reverse(moves.begin(), moves.end());
        cout << moves << '\n';
    }
    return 0;
}
