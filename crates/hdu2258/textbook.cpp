// HDU 2258, Continuous Same Game (1): a simulation that finds its groups by flood fill.
// HDU 2258 Continuous Same Game (1)：模拟，用 Flood Fill 找连通块。
#include <cstdio>
#include <cstring>

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

// Rows and columns count from 1. An empty cell is 0, and so is the frame round the board.
// 行列从 1 开始。空格是 0，外围一圈也是 0，省去边界判断。
typedef char Board[22][22];

int rows, cols;
Board board;

// Erases the group at (row, col), and returns its size. The depth is at most 400.
// 消掉 (row, col) 所在的连通块，返回大小。递归最多 400 层。
int eraseGroup(Board cells, int row, int col) {
    int colour = cells[row][col], blocks = 1;
    cells[row][col] = 0;
    for (int d = 0; d < 4; d++)
        if (cells[row + DR[d]][col + DC[d]] == colour)
            blocks += eraseGroup(cells, row + DR[d], col + DC[d]);
    return blocks;
}

// Blocks fall, and empty columns close up.
// 方块下落，空列左移合拢。
void settle() {
    Board settled = {{0}};
    int newCol = 1;
    for (int col = 1; col <= cols; col++) {
        int newRow = rows;
        for (int row = rows; row >= 1; row--)
            if (board[row][col]) settled[newRow--][newCol] = board[row][col];
        if (newRow < rows) newCol++;
    }
    memcpy(board, settled, sizeof board);
}

// Makes the greedy move, and returns its points. Without a move it returns 0.
// 按贪心策略走一步，返回得分；无路可走时返回 0。
int play() {
    Board unvisited;
    memcpy(unvisited, board, sizeof board);
    int largest = 1, bestRow = 0, bestCol = 0;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            int blocks = unvisited[row][col] ? eraseGroup(unvisited, row, col) : 0;
            // The cells come in reading order, so a tie must keep the earlier group.
            // 从上到下、从左到右扫描，一样大时要保留先遇到的。
            if (blocks > largest) largest = blocks, bestRow = row, bestCol = col;
        }
    }
    if (largest == 1) return 0;
    eraseGroup(board, bestRow, bestCol);
    settle();
    return largest * (largest - 1);
}

int main() {
    while (scanf("%d%d", &rows, &cols) == 2) {
        memset(board, 0, sizeof board);
        for (int row = 1; row <= rows; row++) scanf("%s", board[row] + 1);
        int score = 0;
        while (int points = play()) score += points;
        printf("%d\n", score);
    }
    return 0;
}
