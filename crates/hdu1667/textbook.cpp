// HDU 1667, The Rotation Game: IDA*.
// HDU 1667 The Rotation Game：IDA*。
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

// The cells of the moves A to H. Each cell takes the symbol of the next one in its list.
// 操作 A～H 各自经过的格子。每个格子换成表里下一个格子的数字。
const int LINE[8][7] = {
    {0, 2, 6, 11, 15, 20, 22}, // A
    {1, 3, 8, 12, 17, 21, 23}, // B
    {10, 9, 8, 7, 6, 5, 4}, // C
    {19, 18, 17, 16, 15, 14, 13}, // D
    {23, 21, 17, 12, 8, 3, 1}, // E
    {22, 20, 15, 11, 6, 2, 0}, // F
    {13, 14, 15, 16, 17, 18, 19}, // G
    {4, 5, 6, 7, 8, 9, 10}, // H
};
const int INVERSE[8] = {5, 4, 7, 6, 1, 0, 3, 2};
const int CENTRE[8] = {6, 7, 8, 11, 12, 15, 16, 17};
const int NO_MOVE = -1;

struct Board {
    int cell[24];

    void pull(int line) {
        int first = cell[LINE[line][0]];
        for (int i = 0; i < 6; i++) cell[LINE[line][i]] = cell[LINE[line][i + 1]];
        cell[LINE[line][6]] = first;
    }

    // A move brings only one new symbol into the centre, so this is never too high.
    // 一次操作只给中间换进一个新数字，所以不会高估。
    int heuristic() const {
        int copies[4] = {0, 0, 0, 0};
        for (int i = 0; i < 8; i++) copies[cell[CENTRE[i]]]++;
        return 8 - max(copies[1], max(copies[2], copies[3]));
    }
};

Board board;
string path;

// On success, `board` stays finished and `path` holds the moves.
// 成功时 board 保持完成的样子，path 里是操作序列。
bool solveWithin(int limit, int steps, int forbidden) {
    int h = board.heuristic();
    if (steps + h > limit) return false;
    if (h == 0) return true;
    // In alphabetical order, so the first solution is the one to print.
    // 按字母顺序尝试，先搜到的就是要输出的答案。
    for (int line = 0; line < 8; line++) {
        // No shortest solution undoes its last move.
        // 最短的解不会撤销上一步。
        if (line == forbidden) continue;
        board.pull(line);
        path[steps] = (char)('A' + line);
        if (solveWithin(limit, steps + 1, INVERSE[line])) return true;
        board.pull(INVERSE[line]);
    }
    return false;
}

int main() {
    while (cin >> board.cell[0] && board.cell[0] != 0) {
        for (int i = 1; i < 24; i++) cin >> board.cell[i];
        // Every board can be finished, so this loop ends.
        // 任何局面都有解，这个循环一定会结束。
        for (int limit = board.heuristic();; limit++) {
            path.resize(limit);
            if (solveWithin(limit, 0, NO_MOVE)) break;
        }
        cout << (path.empty() ? "No moves needed" : path) << '\n';
        cout << board.cell[CENTRE[0]] << '\n';
    }
    return 0;
}
