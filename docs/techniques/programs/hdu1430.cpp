// HDU 1430, Magic Board: one breadth-first search into a table of Cantor ranks, for all cases.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int TILES = 8;
const int BOARDS = 40320; // 8!
// After move A, B or C, place i holds the tile that was at place SOURCE[move][i].
const int SOURCE[3][TILES] = {
    {7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};

struct Board {
    int tile[TILES];
};

// How the search first reached a board.
struct Entry {
    bool visited;
    int parent;
    char lastMove;
};

Entry table[BOARDS];

// The number of boards that come before this one in dictionary order.
int cantorRank(const Board& board) {
    int result = 0;
    for (int i = 0; i < TILES; i++) {
        int smallerAfter = 0;
        for (int j = i + 1; j < TILES; j++) smallerAfter += board.tile[j] < board.tile[i];
        result = result * (TILES - i) + smallerAfter; // Horner's rule supplies the factorials.
    }
    return result;
}

void fillTable() {
    Board sorted = {{0, 1, 2, 3, 4, 5, 6, 7}}; // Its rank is 0.
    table[0].visited = true;
    queue<Board> frontier;
    for (frontier.push(sorted); !frontier.empty(); frontier.pop()) {
        Board now = frontier.front();
        int parent = cantorRank(now);
        // A before B before C: the first path to a board is also the first in the alphabet.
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
