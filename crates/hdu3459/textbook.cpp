// HDU 3459, Rubik 2x2x2: IDA* on the stickers.
// HDU 3459 Rubik 2x2x2：直接对色块做 IDA*。
//
//        0  1                     U U
//        2  3                     U U
//  4  5  6  7  8  9 10 11     L L F F R R B B
// 12 13 14 15 16 17 18 19     L L F F R R B B
//       20 21                     D D
//       22 23                     D D
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

// The moves X, Y and Z. In a cycle, each sticker goes to the next place.
// X、Y、Z 三种转动，每种是 3 个轮换：色块移到轮换里的下一个位置。
const int CYCLES[3][3][4] = {{{8, 16, 17, 9}, {1, 7, 21, 18}, {3, 15, 23, 10}},
                             {{0, 2, 3, 1}, {4, 6, 8, 10}, {5, 7, 9, 11}},
                             {{6, 14, 15, 7}, {2, 13, 21, 8}, {3, 5, 20, 16}}};
const int CORNER[8][3] = {{0, 4, 11},   {1, 9, 10},   {2, 5, 6},    {3, 7, 8},
                          {12, 19, 22}, {13, 14, 20}, {15, 16, 21}, {17, 18, 23}};

struct Cube {
    char sticker[24];
};

Cube goal;
char path[32];

string coloursOf(const Cube& cube, int corner) {
    string colours;
    for (int k = 0; k < 3; k++) colours += cube.sticker[CORNER[corner][k]];
    sort(colours.begin(), colours.end());
    return colours;
}

// The colour of the opposite face: the one that shares no corner with `colour`.
// 对面的颜色：从不和 colour 出现在同一个角块上的那种。
char opposite(const Cube& cube, char colour) {
    string beside, all = "RGBYOW";
    for (int corner = 0; corner < 8; corner++)
        if (coloursOf(cube, corner).find(colour) != string::npos) beside += coloursOf(cube, corner);
    return all[all.find_first_not_of(beside)];
}

// The parity of the corners' permutation. Each turn changes it.
// 角块排列的奇偶性。每转一次它都会改变。
int parity(const Cube& cube) {
    int inversions = 0;
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < i; j++) inversions += coloursOf(cube, j) > coloursOf(cube, i);
    return inversions % 2;
}

bool solve(const Cube& now, int depth, int limit) {
    int misplaced = 0;
    for (int place = 0; place < 24; place++) misplaced += now.sticker[place] != goal.sticker[place];
    path[depth] = '\0';
    if (misplaced == 0) return true;
    // The heuristic: a turn takes only 8 stickers to another face.
    // 估价函数：一次转动只让 8 个色块换到别的面。
    if (misplaced > 8 * (limit - depth)) return false;
    for (int turn = 0; turn < 3; turn++) {
        // Four equal turns change nothing.
        // 剪枝：同一种转动连做 4 次等于没转。
        if (depth >= 3 && count(path + depth - 3, path + depth, 'X' + turn) == 3) continue;
        Cube to = now;
        for (int c = 0; c < 3; c++)
            for (int k = 0; k < 4; k++)
                to.sticker[CYCLES[turn][c][(k + 1) % 4]] = now.sticker[CYCLES[turn][c][k]];
        path[depth] = 'X' + turn;
        if (solve(to, depth + 1, limit)) return true;
    }
    return false;
}

int main() {
    while (true) {
        Cube cube;
        int stickers = 0;
        char mark;
        for (int i = 0; i < 6 * 8 && cin >> mark; i++)
            if (mark != '.') cube.sticker[stickers++] = mark;
        if (stickers == 0) return 0;
        // The down-back-left corner never moves, so it decides the colour of every face.
        // 左后下角的角块永远不动，六个面的颜色由它决定。
        char d = cube.sticker[22], b = cube.sticker[19], l = cube.sticker[12];
        char u = opposite(cube, d), f = opposite(cube, b), r = opposite(cube, l);
        Cube solved = {{u, u, u, u, l, l, f, f, r, r, b, b, l, l, f, f, r, r, b, b, d, d, d, d}};
        goal = solved;
        // All solutions have this parity.
        // 所有解的步数奇偶性都相同。
        int limit = parity(cube) ^ parity(goal);
        while (!solve(cube, 0, limit)) limit += 2;
        cout << path << '\n';
    }
}
