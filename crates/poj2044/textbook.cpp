// POJ 2044, Weather Forecast: breadth-first search, with a layer for each day.
// POJ 2044 Weather Forecast：BFS，一天一层。
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

// An area is 4 * row + column, from 0. The cloud's place is its top left area.
// 区域编号为 4 * 行 + 列，从 0 开始。云的位置用它左上角的区域表示。
const int PLACE[9] = {0, 1, 2, 4, 5, 6, 8, 9, 10};
const int MIDDLE = 5;
// The only place from which the cloud wets each corner.
// 要淋到每个角，云只有这一个位置。
const int CORNER[4] = {0, 2, 8, 10};

// Rain on a corner falls on its whole quarter, so no other area is ever drier than its corner.
// 淋到一个角时，那四分之一块地都会淋到，所以只需记 4 个角旱了几天。
struct Weather {
    int cloud, dryDays[4];
};

int festival[365][16];
// The visited set: the last day on which a state was reached.
// 判重：每个状态最近一次出现在第几天。
int lastDay[11][7][7][7][7];

bool canPass(int days) {
    memset(lastDay, -1, sizeof lastDay);
    Weather start = {MIDDLE, {0, 0, 0, 0}};
    vector<Weather> layer(1, start);
    for (int day = 0; day < days; day++) {
        vector<Weather> nextLayer;
        for (int p = 0; p < 9; p++) {
            int cloud = PLACE[p];
            const int* area = festival[day] + cloud;
            if (area[0] || area[1] || area[4] || area[5] || (day == 0 && cloud != MIDDLE)) continue;
            for (size_t i = 0; i < layer.size(); i++) {
                // The places are 3 x 3, so each one in the same row or column is within reach.
                // 云的位置只有 3 x 3 个，同一行或同一列的都能一步到达。
                Weather to = layer[i];
                if (cloud / 4 != to.cloud / 4 && cloud % 4 != to.cloud % 4) continue;
                to.cloud = cloud;
                int* dry = to.dryDays;
                for (int k = 0; k < 4; k++) dry[k] = cloud == CORNER[k] ? 0 : dry[k] + 1;
                if (dry[0] == 7 || dry[1] == 7 || dry[2] == 7 || dry[3] == 7) continue;
                int& seen = lastDay[cloud][dry[0]][dry[1]][dry[2]][dry[3]];
                if (seen != day) nextLayer.push_back(to);
                seen = day;
            }
        }
        layer.swap(nextLayer);
    }
    return !layer.empty();
}

int main() {
    int days;
    while (scanf("%d", &days) == 1 && days != 0) {
        for (int day = 0; day < days; day++)
            for (int area = 0; area < 16; area++) scanf("%d", &festival[day][area]);
        printf("%d\n", canPass(days));
    }
    return 0;
}
