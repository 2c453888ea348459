// HDU 4090, GemAnd Prince: depth-first search with pruning by an upper bound.
// HDU 4090 GemAnd Prince：DFS，用得分上界做最优性剪枝。
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <map>
using namespace std;

// Rows and columns count from 1. An empty cell is 0, and so is the frame round the board.
// 行列从 1 开始。空格是 0，外围一圈也是 0，省去边界判断。
struct Board {
    char gem[10][10];
    bool operator<(const Board& other) const {
        return memcmp(gem, other.gem, sizeof gem) < 0;
    }
};

int rows, cols, best;
// The highest score with which each board was searched.
// 每个局面搜索时带着的最高得分。
map<Board, int> searched;

// Flood fill, across sides and corners. Erases a group, and returns its size.
// 八连通的 Flood Fill：消掉一个连通块，返回大小。
int eraseGroup(Board& board, int row, int col) {
    int colour = board.gem[row][col], gems = 1;
    board.gem[row][col] = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (board.gem[r][c] == colour) gems += eraseGroup(board, r, c);
    return gems;
}

// Gems fall, and empty columns close up.
// 宝石下落，空列左移合拢。
Board settled(const Board& board) {
    Board result = {{{0}}};
    for (int col = 1, newCol = 1; col <= cols; col++) {
        int newRow = rows;
        for (int row = rows; row >= 1; row--)
            if (board.gem[row][col]) result.gem[newRow--][newCol] = board.gem[row][col];
        if (newRow < rows) newCol++;
    }
    return result;
}

// A colour scores most as one group, because a^2 + b^2 <= (a + b)^2.
// 因为 a^2 + b^2 <= (a + b)^2，每种颜色一次消完得分最高。
int upperBound(const Board& board) {
    int counts[7] = {0}, sum = 0;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) counts[(int)board.gem[row][col]]++;
    for (int colour = 1; colour <= 6; colour++)
        if (counts[colour] >= 3) sum += counts[colour] * counts[colour];
    return sum;
}

void play(const Board& board, int score) {
    best = max(best, score);
    if (score + upperBound(board) <= best) return;
    // Forgetting costs only time.
    // 防止超内存；忘掉只会变慢，不会出错。
    if (searched.size() > 100000) searched.clear();
    // An earlier visit had the same moves ahead of it, and at least as many points.
    // 剪枝：以前到过同一局面，而且得分不比现在低。
    int& earlier = searched.insert(make_pair(board, -1)).first->second;
    if (earlier >= score) return;
    earlier = score;
    // Groups are erased from this copy, so each is tried once.
    // 试过的连通块从这份副本里消掉，保证每块只试一次。
    Board untried = board;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (!untried.gem[row][col] || eraseGroup(untried, row, col) < 3) continue;
            Board after = board;
            int gems = eraseGroup(after, row, col);
            play(settled(after), score + gems * gems);
        }
    }
}

int main() {
    int colour;
    while (scanf("%d%d%*d", &rows, &cols) == 2) {
        Board board = {{{0}}};
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols && scanf("%d", &colour) == 1; col++)
                board.gem[row][col] = colour;
        best = 0;
        searched.clear();
        play(board, 0);
        printf("%d\n", best);
    }
    return 0;
}
