// HDU 4012, Paint on a Wall: breadth-first search over a bitmask, from the last stroke to the
// first.
// The state is the set of finished cells. An earlier stroke may put any colour on them.
// HDU 4012 Paint on a Wall：状压 BFS，从最后一笔倒着往前推。
// 状态是已定色格子的集合。更早的笔画可以在这些格子上随便涂，反正会被盖住。
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int width;
// The top row and then the bottom row, in the order of the bits.
// 先上排后下排，下标与二进制位一一对应。
string picture;

// The finished cells after the widest stroke on these rows that begins in column `from`.
// A finished cell forbids nothing, so a narrower stroke is never better.
// 在 top～bottom 行、从第 from 列起尽量往右涂一笔，返回新的集合。
// 已定色的格子不构成任何限制，所以涂得窄不会更优。
int widestStroke(int finished, int top, int bottom, int from) {
    // The first unfinished cell decides the colour.
    // 颜色由遇到的第一个未定色格子决定。
    char paint = 0;
    for (int col = from; col < width; col++) {
        int wider = finished;
        for (int row = top; row <= bottom; row++) {
            int cell = row * width + col;
            if (finished >> cell & 1) continue;
            if (paint && paint != picture[cell]) return finished;
            paint = picture[cell];
            wider |= 1 << cell;
        }
        finished = wider;
    }
    return finished;
}

int fewestStrokes() {
    int all = (1 << (2 * width)) - 1;
    vector<int> strokes(all + 1, -1);
    strokes[0] = 0;
    queue<int> frontier;
    for (frontier.push(0); strokes[all] == -1; frontier.pop()) {
        int now = frontier.front();
        for (int top = 0; top < 2; top++) {
            for (int bottom = top; bottom < 2; bottom++) {
                for (int from = 0; from < width; from++) {
                    int to = widestStroke(now, top, bottom, from);
                    if (strokes[to] != -1) continue;
                    strokes[to] = strokes[now] + 1;
                    frontier.push(to);
                }
            }
        }
    }
    return strokes[all];
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        string top, bottom;
        cin >> width >> top >> bottom;
        picture = top + bottom;
        cout << "Case #" << number << ": " << fewestStrokes() << '\n';
    }
    return 0;
}
