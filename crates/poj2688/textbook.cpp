// POJ 2688, Cleaning Robot: BFS for the distances, then depth-first search over the orders, with
// pruning.
// POJ 2688 Cleaning Robot：先 BFS 求两两距离，再 DFS 枚举清扫顺序，加最优性剪枝。
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// A cell is WIDTH * row + column. Furniture surrounds the room.
// 格子编号为 WIDTH * 行 + 列，房间外围一圈家具。
const int WIDTH = 22;
const int STEP[4] = {-WIDTH, WIDTH, -1, 1};
const int FAR = 1000000;

string cells;
vector<int> stops; // The start, and then the dirty tiles. // 先是起点，然后是各个脏格子。
int between[11][11], best;

void findDistances(int stop) {
    vector<int> steps(cells.size(), FAR);
    steps[stops[stop]] = 0;
    queue<int> frontier;
    for (frontier.push(stops[stop]); !frontier.empty(); frontier.pop()) {
        for (int d = 0; d < 4; d++) {
            int to = frontier.front() + STEP[d];
            if (cells[to] == 'x' || steps[to] != FAR) continue;
            steps[to] = steps[frontier.front()] + 1;
            frontier.push(to);
        }
    }
    for (size_t other = 0; other < stops.size(); other++)
        between[stop][other] = steps[stops[other]];
}

// Tries the orders of the stops that are not in the bitmask `visited`, and lowers `best`.
// 枚举不在集合 visited 里的格子的顺序，更新 best。
void clean(int at, int visited, int moves) {
    // The robot must still get to each stop that is left, so also to the farthest one.
    // 剪枝：剩下的格子都得去，至少要走到其中最远的那个。
    int n = stops.size(), farthest = 0;
    for (int to = 0; to < n; to++)
        if (!(visited >> to & 1)) farthest = max(farthest, between[at][to]);
    if (moves + farthest >= best) return;
    if (visited == (1 << n) - 1) best = moves;
    for (int to = 0; to < n; to++)
        if (!(visited >> to & 1)) clean(to, visited | 1 << to, moves + between[at][to]);
}

int main() {
    int cols, rows;
    while (cin >> cols >> rows && cols != 0) {
        cells.assign(WIDTH * WIDTH, 'x');
        for (int row = 1; row <= rows; row++)
            for (int col = 1; col <= cols; col++) cin >> cells[WIDTH * row + col];
        stops.assign(1, cells.find('o'));
        for (size_t at = 0; at < cells.size(); at++)
            if (cells[at] == '*') stops.push_back(at);
        for (size_t stop = 0; stop < stops.size(); stop++) findDistances(stop);
        // A tile that cannot be reached prunes the search at once.
        // 有到不了的脏格子时，第一层就会被剪掉。
        best = FAR;
        clean(0, 1, 0);
        cout << (best < FAR ? best : -1) << '\n';
    }
    return 0;
}
