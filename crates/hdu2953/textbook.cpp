// HDU 2953, Rubiks Cube: a table of the cubes near the goal, and for each case a BFS that meets it.
// A slot's number is 1 if it is on the right, plus 2 if it is up, plus 4 if it is in front.
// Rotating the whole cube is free, so slot 0 stays fixed, and only three faces turn.
// HDU 2953 Rubiks Cube：先把目标附近的状态打成表，每组数据再 BFS，直到走进表里。
// 角块位置的编号：在右边加 1，在上面加 2，在前面加 4。
// 整体转动不算步数，所以固定 0 号位置，只转上、右、前三个面。
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int CUBES = 5040 * 729, TABLE_DEPTH = 8;
// The stickers of each slot in the input's order, clockwise from the one that faces up or down.
// 每个位置的 3 个色块在输入里的下标，从朝上或朝下的那个起顺时针排列。
const int STICKERS[8][3] = {{22, 17, 18}, {23, 15, 16}, {0, 10, 9}, {1, 8, 7},
                            {20, 19, 12}, {21, 13, 14}, {2, 4, 11}, {3, 6, 5}};
// The slots of the three faces, clockwise, and the twist that a corner gains as it leaves each.
// 三个面上的位置（顺时针），以及角块离开各位置时增加的扭转数。
const int FACE[3][4] = {{2, 3, 7, 6}, {7, 3, 1, 5}, {6, 7, 5, 4}};
const int GAIN[3][4] = {{0, 0, 0, 0}, {1, 2, 1, 2}, {1, 2, 1, 2}};

struct Cube {
    char corner[8]; // The slot where the corner belongs. // 这个角块应该在的位置。
    // Which of its stickers has the up or down colour.
    // 它的第几个色块是顶面或底面的颜色。
    char twist[8];
    int turns;
};

vector<signed char> table(CUBES, -1);

// The Cantor rank of the corners, and six twists. The twists add up to a multiple of 3.
// 角块排列的康托展开，再加 6 个扭转数。扭转数之和是 3 的倍数，最后一个不用记。
int encode(const Cube& cube) {
    int code = 0;
    for (int i = 1; i < 8; i++) {
        code *= 8 - i;
        for (int j = i + 1; j < 8; j++) code += cube.corner[j] < cube.corner[i];
    }
    for (int i = 1; i < 7; i++) code = 3 * code + cube.twist[i];
    return code;
}

Cube clockwise(const Cube& now, int face) {
    Cube to = now;
    for (int k = 0; k < 4; k++) {
        int from = FACE[face][k], slot = FACE[face][(k + 1) % 4];
        to.corner[slot] = now.corner[from];
        to.twist[slot] = (now.twist[from] + GAIN[face][k]) % 3;
    }
    return to;
}

// From the goal, it fills the table. From a case, it stops at the first cube in the table.
// 从目标出发时用来打表；从输入出发时，遇到第一个在表里的状态就停。
int bfs(const Cube& start, bool fillsTable) {
    vector<bool> visited(CUBES, false);
    visited[encode(start)] = true;
    queue<Cube> frontier;
    for (frontier.push(start); !frontier.empty(); frontier.pop()) {
        Cube now = frontier.front();
        signed char& known = table[encode(now)];
        if (known != -1) return now.turns + known;
        if (fillsTable) known = now.turns;
        for (int face = 0; face < 3 && now.turns < TABLE_DEPTH; face++) {
            Cube to = now;
            to.turns++;
            for (int quarters = 1; quarters <= 3; quarters++) {
                to = clockwise(to, face);
                if (quarters == 2 || visited[encode(to)]) continue;
                visited[encode(to)] = true;
                frontier.push(to);
            }
        }
    }
    return -1;
}

Cube readCube() {
    char stickers[24];
    for (int i = 0; i < 24; i++) cin >> stickers[i];
    char down = stickers[22], back = stickers[17], leftSide = stickers[18];
    // The four side colours share a corner with the down colour.
    // 和底面颜色同在一个角块上的，就是 4 个侧面的颜色。
    string slots[8], besideDown;
    for (int slot = 0; slot < 8; slot++) {
        for (int k = 0; k < 3; k++) slots[slot] += stickers[STICKERS[slot][k]];
        if (slots[slot].find(down) != string::npos) besideDown += slots[slot];
    }
    besideDown.erase(remove(besideDown.begin(), besideDown.end(), down), besideDown.end());
    Cube cube = {{0}, {0}, 0};
    for (int slot = 0; slot < 8; slot++) {
        // A corner that lacks the left colour belongs on the right, and so on.
        // 不含左面颜色的角块应该在右边，其余同理。
        const string& has = slots[slot];
        cube.corner[slot] = (has.find(leftSide) == has.npos) + 2 * (has.find(down) == has.npos) +
                            4 * (has.find(back) == has.npos);
        cube.twist[slot] = has.find_first_not_of(besideDown);
    }
    return cube;
}

int main() {
    Cube solved = {{0, 1, 2, 3, 4, 5, 6, 7}, {0}, 0};
    bfs(solved, true);
    int cases;
    cin >> cases;
    while (cases--) cout << bfs(readCube(), false) << '\n';
    return 0;
}
