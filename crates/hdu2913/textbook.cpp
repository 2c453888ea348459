// HDU 2913, Traveling Cube: breadth-first search over (square, orientation, colours visited).
// HDU 2913 Traveling Cube：BFS，状态是（位置，骰子朝向，已踩过几种颜色）。
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

// A face is a place in this list. Opposite faces add up to 5, much as on a die.
// 面的编号就是它在这个串里的下标，相对的两个面编号之和为 5。
const char COLOUR[] = "rgbymc";

struct Cube {
    int row, col, top, north, east;
    // The order is fixed, so the count tells which colours they are.
    // 顺序是固定的，知道个数就知道踩过哪些颜色。
    int visits;
    int rolls;
};

int rows, cols;
string board[30], order;
// The top and north faces decide the east one.
// 顶面和北面确定了，东面也就确定了。
bool visited[30][30][6][6][7];

// The top face goes to the side that the cube rolls towards, and the opposite side comes on top.
// 顶面转到前进的那一侧，它对面的那一侧转到顶上。
Cube roll(const Cube& now, char direction) {
    Cube to = now;
    if (direction == 'N') to.row--, to.top = 5 - now.north, to.north = now.top;
    if (direction == 'S') to.row++, to.top = now.north, to.north = 5 - now.top;
    if (direction == 'E') to.col++, to.top = 5 - now.east, to.east = now.top;
    if (direction == 'W') to.col--, to.top = now.east, to.east = 5 - now.top;
    to.rolls++;
    return to;
}

int fewestRolls(const Cube& start) {
    memset(visited, 0, sizeof visited);
    queue<Cube> frontier;
    for (frontier.push(start); !frontier.empty(); frontier.pop()) {
        Cube now = frontier.front();
        if (now.visits == 6) return now.rolls;
        for (int d = 0; d < 4; d++) {
            Cube to = roll(now, "NSEW"[d]);
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) continue;
            char square = board[to.row][to.col];
            if (square == order[now.visits] && square == COLOUR[to.top])
                to.visits++;
            else if (square != 'w' && square != '#')
                continue;
            bool& seen = visited[to.row][to.col][to.top][to.north][to.visits];
            if (!seen) frontier.push(to);
            seen = true;
        }
    }
    return -1;
}

int main() {
    while (cin >> cols >> rows && cols != 0) {
        Cube start = {0, 0, 0, 1, 2, 0, 0};
        for (int row = 0; row < rows; row++) {
            cin >> board[row];
            if (board[row].find('#') != string::npos)
                start.row = row, start.col = board[row].find('#');
        }
        cin >> order;
        int rolls = fewestRolls(start);
        if (rolls >= 0)
            cout << rolls << '\n';
        else
            cout << "unreachable\n";
    }
    return 0;
}
