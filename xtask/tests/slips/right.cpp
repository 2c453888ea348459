// HDU 1429, written as students write it. Each test puts one slip into it.
#include <cstdio>
#include <cstdlib>
#include <cstring>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    short row, col, keys, minutes;
};

int rows, cols, deadline;
char maze[21][21];
bool visited[20][20][1024];
State line[20 * 20 * 1024];

bool is_open(int row, int col, int keys) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return false;
    char cell = maze[row][col];
    if ('A' <= cell && cell <= 'J') return keys >> (cell - 'A') & 1;
    return cell != '*';
}

int escape(State start) {
    memset(visited, 0, sizeof visited);
    int head = 0, tail = 0;
    line[tail++] = start;
    while (head < tail) {
        State now = line[head++];
        if (now.minutes >= deadline) break;
        if (maze[now.row][now.col] == '^') return now.minutes;
        for (int d = 0; d < 4; d++) {
            State to = now;
            to.row += DR[d];
            to.col += DC[d];
            to.minutes++;
            if (!is_open(to.row, to.col, to.keys)) continue;
            char cell = maze[to.row][to.col];
            if ('a' <= cell && cell <= 'j') to.keys |= 1 << (cell - 'a');
            if (visited[to.row][to.col][to.keys]) continue;
            visited[to.row][to.col][to.keys] = true;
            line[tail++] = to;
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d%d", &rows, &cols, &deadline) == 3) {
        State start = {0, 0, 0, 0};
        for (int row = 0; row < rows; row++) {
            if (scanf("%s", maze[row]) != 1) return 0;
            for (int col = 0; col < cols; col++) {
                if (maze[row][col] != '@') continue;
                start.row = row;
                start.col = col;
            }
        }
        printf("%d\n", escape(start));
    }
    return 0;
}
