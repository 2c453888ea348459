// HDU 3085, Nightmare II: bidirectional BFS, with three layers a second for the boy and one for the
// girl.
// HDU 3085 Nightmare II：双向 BFS，每秒男孩扩展 3 层，女孩扩展 1 层。
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct Point {
    int row, col;
};

int rows, cols;
// A visited cell gets the letter of the one who reached it. The state needs no time:
// the ghosts only grow, so whoever comes early can wait for as long as the cell is safe.
// 走过的格子标上走到它的人的字母。状态里不用记时间：
// 鬼的范围只增不减，先到的人只要格子还安全就可以原地等。
char maze[800][801];
vector<Point> ghosts;

// Walls do not stop the ghosts, so they need no search.
// 鬼能穿墙，用曼哈顿距离判断即可，不用搜索。
bool isSafe(const Point& at, int second) {
    for (int i = 0; i < 2; i++)
        if (abs(at.row - ghosts[i].row) + abs(at.col - ghosts[i].col) <= 2 * second) return false;
    return true;
}

// Grows one search by a whole layer, and tells whether it has met the other.
// 把一侧扩展完整的一层，返回是否遇到了另一侧。
bool grow(queue<Point>& frontier, char own, char other, int second) {
    for (int waiting = frontier.size(); waiting > 0; waiting--) {
        Point now = frontier.front();
        frontier.pop();
        // The ghosts move first, and may have taken the cell since it was queued.
        // 鬼先走，这个格子入队之后可能已经被占了。
        if (!isSafe(now, second)) continue;
        for (int d = 0; d < 4; d++) {
            Point to = {now.row + DR[d], now.col + DC[d]};
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) continue;
            char& cell = maze[to.row][to.col];
            if (cell == 'X' || cell == own || !isSafe(to, second)) continue;
            if (cell == other) return true;
            cell = own;
            frontier.push(to);
        }
    }
    return false;
}

int firstMeeting() {
    queue<Point> boy, girl;
    ghosts.clear();
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            Point at = {row, col};
            if (maze[row][col] == 'M') boy.push(at);
            if (maze[row][col] == 'G') girl.push(at);
            if (maze[row][col] == 'Z') ghosts.push_back(at);
        }
    }
    for (int second = 1; !boy.empty() || !girl.empty(); second++) {
        for (int step = 0; step < 3; step++)
            if (grow(boy, 'M', 'G', second)) return second;
        if (grow(girl, 'G', 'M', second)) return second;
    }
    return -1;
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d%d", &rows, &cols);
        for (int row = 0; row < rows; row++) scanf("%s", maze[row]);
        printf("%d\n", firstMeeting());
    }
    return 0;
}
