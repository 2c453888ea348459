// HDU 4101, Ali and Baba: two flood fills, and then parity.
// The court is the treasure with the empty cells joined to it. The wall is the stones beside the
// court.
// Whoever destroys a wall stone loses, so the players first use up all other hits.
// HDU 4101 Ali and Baba：两次 Flood Fill，再看奇偶。
// 宝藏和与它连通的空地叫“内院”，紧挨着内院的石头叫“围墙”。
// 谁打穿围墙谁就输，所以双方会先把其他能打的都打完。
#include <cstdio>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column, both counted from 1.
// 格子编号为 WIDTH * 行 + 列，行列都从 1 开始。
const int WIDTH = 302;
const int STEP[4] = {-WIDTH, WIDTH, -1, 1};

int rows, cols;
int points[WIDTH * WIDTH];

// Marks the cells that are reached from those in `todo`. It does not go on from a cell that
// `stops`.
// A region can have 90,000 cells, so the stack is a vector and not recursion.
// 标出从 todo 出发能到的格子。stops 里的格子会被标上，但不再往外扩展。
// 一个区域可能有 90000 格，所以用 vector 当栈，不用递归。
vector<bool> flood(vector<int> todo, const vector<bool>& stops) {
    vector<bool> reached(WIDTH * (rows + 2), false);
    for (size_t i = 0; i < todo.size(); i++) reached[todo[i]] = true;
    while (!todo.empty()) {
        int at = todo.back();
        todo.pop_back();
        for (int d = 0; d < 4 && !stops[at]; d++) {
            int to = at + STEP[d], row = to / WIDTH, col = to % WIDTH;
            if (row < 1 || row > rows || col < 1 || col > cols || reached[to]) continue;
            reached[to] = true;
            todo.push_back(to);
        }
    }
    return reached;
}

bool doesAliWin() {
    vector<int> treasure, edge;
    vector<bool> isStone(WIDTH * (rows + 2), false);
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            int at = WIDTH * row + col;
            scanf("%d", &points[at]);
            isStone[at] = points[at] > 0;
            if (points[at] == -1) treasure.push_back(at);
            if (row == 1 || row == rows || col == 1 || col == cols) edge.push_back(at);
        }
    }
    vector<bool> courtOrWall = flood(treasure, isStone);
    // From the edge it passes all other stones, since they will be destroyed.
    // 从边界出发时，围墙以外的石头都能穿过，因为它们迟早会被打掉。
    vector<bool> reachable = flood(edge, courtOrWall);
    int safeHits = 0;
    for (size_t at = 0; at < reachable.size(); at++) {
        if (!reachable[at]) continue;
        // The court is open.
        // 内院是敞开的，Ali 直接拿走宝藏。
        if (courtOrWall[at] && !isStone[at]) return true;
        // A wall stone must keep its last point.
        // 围墙上的石头要留最后 1 点血。
        safeHits += points[at] - courtOrWall[at];
    }
    return safeHits % 2 == 1;
}

int main() {
    while (scanf("%d%d", &rows, &cols) == 2) puts(doesAliWin() ? "Ali Win" : "Baba Win");
    return 0;
}
