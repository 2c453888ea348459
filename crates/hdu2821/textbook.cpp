// HDU 2821, Pusher: backtracking on one board. Make a move, recurse, and undo it.
// HDU 2821 Pusher：回溯。在同一张棋盘上走一步、递归、再撤销。
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column, both counted from 1.
// 格子编号为 WIDTH * 行 + 列，行列都从 1 开始。
const int WIDTH = 27;
const int STEP[4] = {-WIDTH, 1, WIDTH, -1};
const char LETTER[] = "URDL";
const int OUTSIDE = -1;

vector<int> height; // Piles that join can be far higher than 26. // 几堆合并后，高度可能远大于 26。
int blocks;
string moves;

// Tries to clear the board with a first move in direction d. On failure, all is as it was before.
// Every move destroys a block, so the search ends without a visited set.
// 从 pusher 朝方向 d 推，再继续搜索。失败时棋盘恢复原样。
// 每步都会消掉一个方块，不判重也不会死循环。
bool push(int pusher, int d) {
    int pile = pusher + STEP[d];
    if (height[pile] != 0) return false; // The pusher needs a run-up. // 至少要隔一格才能推。
    while (height[pile] == 0) pile += STEP[d];
    if (height[pile] == OUTSIDE) return false;
    int beyond = pile + STEP[d], old = height[pile];
    // Blocks that leave the board are gone.
    // 推出棋盘的方块直接消失。
    int kept = height[beyond] == OUTSIDE ? 0 : old - 1;
    height[pile] = 0;
    height[beyond] += kept;
    blocks -= old - kept;
    moves += LETTER[d];
    if (blocks == 0) return true;
    for (int turn = 0; turn < 4; turn++)
        if (push(pile, turn)) return true;
    moves.erase(moves.size() - 1); // Undo the move, in the opposite order. // 按相反的顺序撤销。
    blocks += old - kept;
    height[beyond] -= kept;
    height[pile] = old;
    return false;
}

int findStart() {
    for (int start = 0; start < WIDTH * WIDTH; start++) {
        for (int d = 0; d < 4 && height[start] == 0; d++) {
            // A start further from the pile leads to the same state as one two steps away.
            // 剪枝：离得更远的起点，推完和隔一格的起点效果一样。
            bool isTwoAway = height[start + STEP[d]] == 0 && height[start + 2 * STEP[d]] > 0;
            if (blocks == 0 || (isTwoAway && push(start, d))) return start;
        }
    }
    return -1; // The statement promises a solution. // 题目保证有解，不会走到这里。
}

int main() {
    int cols, rows;
    while (cin >> cols >> rows) {
        height.assign(WIDTH * WIDTH, OUTSIDE);
        blocks = 0;
        moves = "";
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                char mark;
                cin >> mark;
                blocks += height[WIDTH * row + col] = mark == '.' ? 0 : mark - 'a' + 1;
            }
        }
        int start = findStart();
        cout << start / WIDTH - 1 << '\n' << start % WIDTH - 1 << '\n' << moves << '\n';
    }
    return 0;
}
