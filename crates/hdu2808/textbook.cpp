// HDU 2808, Islands: flood fills nested in flood fills.
// HDU 2808 Islands：一层套一层的 Flood Fill。
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

const int WIDTH = 104; // A cell is WIDTH * row + column. // 格子编号为 WIDTH * 行 + 列。
// The four sides, and then the four corners.
// 前 4 个是上下左右，后 4 个是斜向。
const int STEP[8] = {-WIDTH, WIDTH, -1, 1, -WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1};
const char VISITED = '#';

string cells;
vector<int> areas; // By level. // 每个等级的总面积。

// Visits the region at `start` and all that it encloses. Returns the number of levels that it met.
// 访问 start 所在的区域和它包围的一切，返回其中岛屿的层数。
int explore(int start) {
    char kind = cells[start];
    cells[start] = VISITED;
    vector<int> region(1, start);
    for (size_t i = 0; i < region.size(); i++) {
        // Land is joined across sides and corners, and water across sides only.
        // 陆地八连通，水四连通。
        for (int d = 0; d < (kind == 'x' ? 8 : 4); d++) {
            int to = region[i] + STEP[d];
            if (cells[to] != kind) continue;
            cells[to] = VISITED;
            region.push_back(to);
        }
    }
    int levelsInside = 0;
    // The region round this one is visited already, so a new one lies inside.
    // 外面那层区域已经访问过，所以没访问过的邻居都在里面。
    for (size_t i = 0; i < region.size(); i++)
        for (int d = 0; d < 4; d++)
            if (cells[region[i] + STEP[d]] != VISITED)
                levelsInside = max(levelsInside, explore(region[i] + STEP[d]));
    if (kind != 'x') return levelsInside;
    if (levelsInside == (int)areas.size()) areas.push_back(0);
    areas[levelsInside] += region.size();
    return levelsInside + 1;
}

int main() {
    int rows, cols;
    while (scanf("%d%d", &rows, &cols) == 2) {
        // A frame of water joins all pieces of the sea. The cells round it count as visited.
        // 外面加一圈水，把海连成一片；再外面的格子都当作已访问。
        cells.assign(WIDTH * WIDTH, VISITED);
        for (int row = 1; row <= rows + 2; row++)
            cells.replace(WIDTH * row + 1, cols + 2, cols + 2, '.');
        for (int row = 2; row <= rows + 1; row++) {
            char line[101];
            scanf("%s", line);
            cells.replace(WIDTH * row + 2, cols, line);
        }
        areas.clear();
        explore(WIDTH + 1);
        for (size_t level = 0; level < areas.size(); level++)
            printf(level ? " %d" : "%d", areas[level]);
        puts("");
    }
    return 0;
}
