// POJ 1376, Robot: breadth-first search over (point, heading).
// POJ 1376 Robot：BFS，状态是（格点，朝向）。
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

// Clockwise, so a turn adds 1 or 3.
// 按顺时针排列，转向就是加 1 或加 3。
const char HEADINGS[] = "nesw";
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

struct Robot {
    int row, col, heading, seconds;
};

int rows, cols;
int obstacle[50][50];
// The point alone is not enough, because a turn takes time too.
// 转向也花时间，只记位置是不够的。
bool visited[50][50][4];
queue<Robot> frontier;

// The robot fits on a point if the four squares that meet there are empty.
// 格点周围的 4 个方格都是空的，机器人才放得下。
bool fits(int row, int col) {
    if (row < 1 || row >= rows || col < 1 || col >= cols) return false;
    return !(obstacle[row - 1][col - 1] || obstacle[row - 1][col] || obstacle[row][col - 1] ||
             obstacle[row][col]);
}

void reach(int row, int col, int heading, int seconds) {
    if (visited[row][col][heading]) return;
    visited[row][col][heading] = true;
    Robot robot = {row, col, heading, seconds};
    frontier.push(robot);
}

int fewestSeconds(int goalRow, int goalCol) {
    for (; !frontier.empty(); frontier.pop()) {
        Robot now = frontier.front();
        if (now.row == goalRow && now.col == goalCol) return now.seconds;
        reach(now.row, now.col, (now.heading + 1) % 4, now.seconds + 1);
        reach(now.row, now.col, (now.heading + 3) % 4, now.seconds + 1);
        for (int metres = 1; metres <= 3; metres++) {
            int row = now.row + metres * DR[now.heading], col = now.col + metres * DC[now.heading];
            // It cannot jump, so a blocked point ends the longer drives too.
            // 不能跳过障碍，这一步走不了，更远的也走不了。
            if (!fits(row, col)) break;
            reach(row, col, now.heading, now.seconds + 1);
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &rows, &cols) == 2 && rows != 0) {
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) scanf("%d", &obstacle[row][col]);
        int row, col, goalRow, goalCol;
        char heading[6];
        scanf("%d%d%d%d%s", &row, &col, &goalRow, &goalCol, heading);
        memset(visited, 0, sizeof visited);
        // The last case may have left states in it.
        // 上一组数据可能还有剩下的状态。
        frontier = queue<Robot>();
        reach(row, col, strchr(HEADINGS, heading[0]) - HEADINGS, 0);
        printf("%d\n", fewestSeconds(goalRow, goalCol));
    }
    return 0;
}
