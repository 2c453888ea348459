// HDU 3295, An interesting mobile game: A* over whole boards, which are kept in a set.
// HDU 3295 An interesting mobile game：A*，整个棋盘就是状态，用 set 判重。
#include <cstdio>
#include <cstring>
#include <queue>
#include <set>
using namespace std;

const int SIDE = 6;

struct Board {
    // By column, then by height above the floor. An empty cell is 0.
    // 先列后高度，高度从底部算起。0 是空格。
    char cell[SIDE][SIDE];
    bool operator<(const Board& other) const {
        return memcmp(cell, other.cell, sizeof cell) < 0;
    }
};

struct State {
    Board board;
    char moves, total; // g, and f = g + h. // 即 g 和 f = g + h。
    // The least f leaves the queue first, and on a tie the greatest g.
    // f 小的先出队，f 相同时 g 大的先出队。
    bool operator<(const State& other) const {
        return total != other.total ? total > other.total : moves < other.moves;
    }
};

// Flood fill. It erases a group from `after`, and from the blocks that are still to be tried.
// Flood Fill：把一个连通块同时从 after 和“还没试过的方块”里消掉。
void eraseGroup(Board& after, Board& untried, int x, int y, int colour) {
    if (x < 0 || x >= SIDE || y < 0 || y >= SIDE || after.cell[x][y] != colour) return;
    after.cell[x][y] = untried.cell[x][y] = 0;
    eraseGroup(after, untried, x + 1, y, colour);
    eraseGroup(after, untried, x - 1, y, colour);
    eraseGroup(after, untried, x, y + 1, colour);
    eraseGroup(after, untried, x, y - 1, colour);
}

// Blocks fall, and empty columns close up.
// 方块下落，空列左移合拢。
Board settled(const Board& board) {
    Board result = {{{0}}};
    for (int x = 0, width = 0; x < SIDE; x++) {
        int height = 0;
        for (int y = 0; y < SIDE; y++)
            if (board.cell[x][y]) result.cell[width][height++] = board.cell[x][y];
        if (height > 0) width++;
    }
    return result;
}

// The heuristic: a move removes blocks of only one colour.
// 估价函数取剩余颜色数：一步只能消一种颜色。
int coloursLeft(const Board& board) {
    int colours = 0;
    for (int colour = 1; colour <= 4; colour++)
        colours += memchr(board.cell, colour, sizeof board.cell) != NULL;
    return colours;
}

int fewestMoves(State now) {
    set<Board> expanded;
    priority_queue<State> open;
    while (coloursLeft(now.board) > 0) {
        Board untried = now.board;
        bool isNew = expanded.insert(now.board).second;
        for (int x = 0; x < SIDE && isNew; x++) {
            for (int y = 0; y < SIDE; y++) {
                if (!untried.cell[x][y]) continue;
                State to = now;
                eraseGroup(to.board, untried, x, y, now.board.cell[x][y]);
                to.board = settled(to.board);
                to.total = ++to.moves + coloursLeft(to.board);
                open.push(to);
            }
        }
        now = open.top();
        open.pop();
    }
    return now.moves;
}

int main() {
    int rows, cols, colour;
    while (scanf("%d%d", &rows, &cols) == 2) {
        State start = {{{{0}}}, 0, 0};
        for (int y = rows - 1; y >= 0; y--)
            for (int x = 0; x < cols && scanf("%d", &colour) == 1; x++)
                start.board.cell[x][y] = colour;
        printf("%d\n", fewestMoves(start));
    }
    return 0;
}
