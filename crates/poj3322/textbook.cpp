// POJ 3322, Bloxorz I: breadth-first search over (cell, pose), with the moves in a table.
// POJ 3322 Bloxorz I：BFS，状态是（位置，姿态），滚动规则写成表。
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

// A lying box is named by its top or left cell, so that each position has just one name.
// 躺着时用靠上或靠左的那一格表示位置，保证每种摆法只有一种记法。
enum Pose { STANDING, HORIZONTAL, VERTICAL };

struct State {
    int row, col;
    Pose pose;
    int moves;
};

// For each pose, the rolls up, down, left and right: what each adds, and the new pose.
// 每种姿态向上、下、左、右滚动时：行列的增量、新的姿态、步数的增量。
const State ROLL[3][4] = {
    {{-2, 0, VERTICAL, 1}, {1, 0, VERTICAL, 1}, {0, -2, HORIZONTAL, 1}, {0, 1, HORIZONTAL, 1}},
    {{-1, 0, HORIZONTAL, 1}, {1, 0, HORIZONTAL, 1}, {0, -1, STANDING, 1}, {0, 2, STANDING, 1}},
    {{-1, 0, STANDING, 1}, {2, 0, STANDING, 1}, {0, -1, VERTICAL, 1}, {0, 1, VERTICAL, 1}}};

int rows, cols;
char board[500][501];
bool visited[500][500][3];

bool canRest(const State& box) {
    // A roll can go two cells, so the void round the floor does not replace the bounds test.
    // 一次可能滚出两格，只靠外围那一圈 # 挡不住，还得判边界。
    if (box.row < 0 || box.row >= rows || box.col < 0 || box.col >= cols) return false;
    if (board[box.row][box.col] == '#') return false;
    if (box.pose == STANDING) return board[box.row][box.col] != 'E';
    return board[box.row + (box.pose == VERTICAL)][box.col + (box.pose == HORIZONTAL)] != '#';
}

State findStart() {
    State start = {0, 0, STANDING, 0};
    while (!strchr(board[start.row], 'X')) start.row++;
    start.col = strchr(board[start.row], 'X') - board[start.row];
    if (board[start.row][start.col + 1] == 'X') start.pose = HORIZONTAL;
    if (board[start.row + 1][start.col] == 'X') start.pose = VERTICAL;
    return start;
}

int fewestMoves() {
    memset(visited, 0, rows * sizeof visited[0]);
    queue<State> frontier;
    for (frontier.push(findStart()); !frontier.empty(); frontier.pop()) {
        State now = frontier.front();
        if (now.pose == STANDING && board[now.row][now.col] == 'O') return now.moves;
        for (int d = 0; d < 4; d++) {
            const State& roll = ROLL[now.pose][d];
            State to = {now.row + roll.row, now.col + roll.col, roll.pose, now.moves + roll.moves};
            if (!canRest(to) || visited[to.row][to.col][to.pose]) continue;
            visited[to.row][to.col][to.pose] = true;
            frontier.push(to);
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &rows, &cols) == 2 && rows != 0) {
        for (int row = 0; row < rows; row++) scanf("%s", board[row]);
        int moves = fewestMoves();
        if (moves >= 0)
            printf("%d\n", moves);
        else
            puts("Impossible");
    }
    return 0;
}
