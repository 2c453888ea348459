// POJ 1475, Pushing Boxes: Dijkstra's algorithm over (walker, box), with the cost (pushes, moves).
// POJ 1475 推箱子：Dijkstra，状态是（人，箱子），代价是（推的次数，总步数）。
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column. Rock surrounds the maze.
// 格子编号为 WIDTH * 行 + 列，迷宫外围一圈岩石。
const int WIDTH = 22;
const int CELLS = WIDTH * WIDTH;
const int STEP[4] = {-WIDTH, 1, WIDTH, -1};

// A pair is compared by its first part first, just as the task compares routes.
// pair 先比第一项再比第二项，正好是题目比较路线的方式。
typedef pair<int, int> Cost;
typedef pair<Cost, int> Entry; // A state is CELLS * box + walker. // 状态编号为 CELLS * 箱子 + 人。

string cells;

string bestRoute() {
    int start = CELLS * cells.find('B') + cells.find('S');
    vector<Cost> best(CELLS * CELLS, Cost(CELLS * CELLS, 0));
    vector<int> parent(CELLS * CELLS);
    vector<char> letter(CELLS * CELLS); // The move from the parent. // 从前驱走过来的那一步。
    priority_queue<Entry, vector<Entry>, greater<Entry> > open;
    best[start] = Cost(0, 0);
    open.push(Entry(best[start], start));
    while (!open.empty()) {
        Cost cost = open.top().first;
        int now = open.top().second, box = now / CELLS;
        open.pop();
        if (cost > best[now]) continue; // A stale entry. // 过期的队列元素。
        if (cells[box] == 'T') {
            string backwards;
            for (; now != start; now = parent[now]) backwards += letter[now];
            return string(backwards.rbegin(), backwards.rend());
        }
        for (int d = 0; d < 4; d++) {
            int walker = now % CELLS + STEP[d];
            bool isPush = walker == box;
            int newBox = isPush ? box + STEP[d] : box, to = CELLS * newBox + walker;
            Cost newCost(cost.first + isPush, cost.second + 1);
            if (cells[walker] == '#' || cells[newBox] == '#' || newCost >= best[to]) continue;
            best[to] = newCost;
            parent[to] = now;
            letter[to] = (isPush ? "NESW" : "nesw")[d];
            open.push(Entry(newCost, to));
        }
    }
    return "Impossible.";
}

int main() {
    int rows, cols;
    for (int number = 1; cin >> rows >> cols && rows != 0; number++) {
        cells.assign(CELLS, '#');
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++) cin >> cells[WIDTH * row + col];
        cout << "Maze #" << number << '\n' << bestRoute() << "\n\n";
    }
    return 0;
}
