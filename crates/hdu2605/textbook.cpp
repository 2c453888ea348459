// HDU 2605, Snake: breadth-first search over (head, shape of the body, eaten beans).
// HDU 2605 Snake：BFS，状态是（蛇头位置，蛇身形状，已吃豆子的集合）。
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column. Walls surround the garden.
// 格子编号为 WIDTH * 行 + 列，外围一圈墙。
const int WIDTH = 22;
// Direction 3 - d is the opposite of d.
// 方向 3 - d 与方向 d 相反。
const int DR[4] = {-1, 0, 0, 1};
const int DC[4] = {0, -1, 1, 0};
// An eighth bean, which does not exist. A wall needs it.
// 把墙看成需要“第 8 颗豆子”才能进的格子，而这颗豆子不存在。
const int WALL = 1 << 7;

struct State {
    short head, shape, eaten, steps;
};

int length, beanCount;
// By cell: the beans on it, and those that must be eaten before.
// 每个格子上的豆子，以及进入它之前必须吃掉的豆子。
vector<int> beans, needs;

// A shape has two bits for the direction from each part to the next, and then a 1 as its end mark.
// Returns the shape after a step, or -1 if the head would hit the body.
// 形状：每节到下一节的方向占 2 位，最高处放一个 1 作结束标记。
// 返回走一步后的形状；会撞到自己则返回 -1。
int shapeAfter(int shape, int d) {
    int longer = shape << 2 | (3 - d), row = 0, col = 0, links = 0, kept = 0;
    for (int rest = longer; rest > 1; rest >>= 2) {
        row += DR[rest & 3], col += DC[rest & 3], links++;
        if (row == 0 && col == 0) return -1;
        // A part that is gone before the head can get there is never hit, and may be forgotten.
        // 蛇头赶到之前就会移开的那几节永远撞不上，不必记在状态里。
        if (abs(row) + abs(col) + links <= length) kept = links;
    }
    return 1 << 2 * kept | (longer & ((1 << 2 * kept) - 1));
}

int fewestSteps(int head, int firstShape) {
    // Number the shapes that can occur, so that the visited set has no gaps.
    // 给可能出现的形状编号，让判重数组没有空位。
    vector<int> shapes(1, firstShape), after;
    for (size_t i = 0; i < 4 * shapes.size(); i++) {
        int shape = shapeAfter(shapes[i / 4], i % 4);
        size_t number = find(shapes.begin(), shapes.end(), shape) - shapes.begin();
        if (shape != -1 && number == shapes.size()) shapes.push_back(shape);
        after.push_back(shape == -1 ? -1 : number);
    }
    vector<bool> visited(WIDTH * WIDTH * shapes.size() << beanCount, false);
    State start = {(short)head, 0, 0, 0};
    queue<State> frontier;
    for (frontier.push(start); !frontier.empty(); frontier.pop()) {
        State now = frontier.front();
        if (now.eaten == (1 << beanCount) - 1) return now.steps;
        for (int d = 0; d < 4; d++) {
            State to = now;
            to.head += WIDTH * DR[d] + DC[d];
            to.shape = after[4 * now.shape + d];
            if (to.shape == -1 || (needs[to.head] & ~now.eaten)) continue;
            to.eaten |= beans[to.head];
            to.steps++;
            size_t code = (to.head * shapes.size() + to.shape) << beanCount | to.eaten;
            if (visited[code]) continue;
            visited[code] = true;
            frontier.push(to);
        }
    }
    return -1;
}

int readCell() {
    int row, col;
    scanf("%d%d", &row, &col);
    return WIDTH * row + col;
}

int main() {
    int cases, rows, cols, locks, walls, part[8], beanCell[8];
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d%d%d%d%d%d", &rows, &cols, &length, &beanCount, &locks, &walls);
        beans.assign(WIDTH * WIDTH, 0);
        needs.assign(WIDTH * WIDTH, WALL);
        for (int row = 1; row <= rows; row++) fill_n(&needs[WIDTH * row + 1], cols, 0);
        for (int i = 0; i < length; i++) part[i] = readCell();
        for (int i = 0; i < beanCount; i++) beans[beanCell[i] = readCell()] |= 1 << i;
        while (locks--) {
            int key, locked;
            scanf("%d%d", &key, &locked);
            needs[beanCell[locked - 1]] |= 1 << (key - 1);
        }
        while (walls--) needs[readCell()] = WALL;
        int shape = 1;
        for (int i = length - 1; i > 0; i--)
            for (int d = 0; d < 4; d++)
                if (part[i - 1] + WIDTH * DR[d] + DC[d] == part[i]) shape = shape << 2 | d;
        printf("%d\n", fewestSteps(part[0], shape));
    }
    return 0;
}
