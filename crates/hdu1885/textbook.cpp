// HDU 1885, Key Task: breadth-first search over (cell, key bitmask).
// HDU 1885 Key Task：状压 BFS，状态是（位置，钥匙集合）。
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int row, col, keys, steps;
};

int rows, cols;
char maze[100][101];
// Keys are never used up, so only their colours matter.
// 钥匙不会用掉，只需记有哪几种颜色。
bool visited[100][100][1 << 4];

// The bit that a key and its doors share. Other cells have none.
// 同色的钥匙和门对应同一位，其他格子返回 0。
int colourBit(char cell, const char* colours) {
    const char* found = strchr(colours, cell);
    return found ? 1 << (found - colours) : 0;
}

int fewestSteps(const State& start) {
    memset(visited, 0, sizeof visited);
    queue<State> frontier;
    visited[start.row][start.col][0] = true;
    frontier.push(start);
    for (; !frontier.empty(); frontier.pop()) {
        State now = frontier.front();
        if (maze[now.row][now.col] == 'X') return now.steps;
        for (int d = 0; d < 4; d++) {
            State to = {now.row + DR[d], now.col + DC[d], now.keys, now.steps + 1};
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) continue;
            char cell = maze[to.row][to.col];
            if (cell != '.') {
                if (cell == '#' || (colourBit(cell, "BYRG") & ~to.keys)) continue;
                to.keys |= colourBit(cell, "byrg");
            }
            if (visited[to.row][to.col][to.keys]) continue;
            visited[to.row][to.col][to.keys] = true;
            frontier.push(to);
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &rows, &cols) == 2 && rows != 0) {
        State start = {0, 0, 0, 0};
        for (int row = 0; row < rows; row++) {
            scanf("%s", maze[row]);
            const char* star = strchr(maze[row], '*');
            if (!star) continue;
            start.row = row;
            start.col = star - maze[row];
        }
        int steps = fewestSteps(start);
        if (steps >= 0)
            printf("Escape possible in %d steps.\n", steps);
        else
            puts("The poor student is trapped!");
    }
    return 0;
}
