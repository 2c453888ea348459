// HDU 2691, 2-Dimensional Rubik's Cube: bidirectional BFS, at most seven turns from each end.
// HDU 2691 2-Dimensional Rubik's Cube：双向 BFS，每一端最多搜 7 步。
//
//        0  1                     U U
//        2  3                     U U
//  4  5  6  7  8  9 10 11     L L F F R R B B
// 12 13 14 15 16 17 18 19     L L F F R R B B
//       20 21                     D D
//       22 23                     D D
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The 24 colours as one number in base 6, to save memory.
// 24 个色块压成一个六进制数，节省内存。
typedef long long Cube;

// The clockwise turn of each face. In a cycle, each sticker goes to the next place.
// 六个面的顺时针转动，每次是 3 个轮换：色块移到轮换里的下一个位置。
const int CYCLES[6][3][4] = {{{0, 1, 3, 2}, {4, 10, 8, 6}, {5, 11, 9, 7}},
                             {{20, 21, 23, 22}, {12, 14, 16, 18}, {13, 15, 17, 19}},
                             {{6, 7, 15, 14}, {2, 8, 21, 13}, {3, 16, 20, 5}},
                             {{10, 11, 19, 18}, {0, 12, 23, 9}, {1, 4, 22, 17}},
                             {{8, 9, 17, 16}, {1, 18, 21, 7}, {3, 10, 23, 15}},
                             {{4, 5, 13, 12}, {0, 6, 20, 19}, {2, 14, 22, 11}}};

// One of the two searches. A `set` would need too much memory, so a layer is a sorted vector.
// 一个方向的搜索。用 set 会超内存，所以每层存成排好序的 vector。
struct Side {
    vector<Cube> layer, layerBefore;
};

Cube pack(const int* stickers) {
    Cube cube = 0;
    for (int place = 0; place < 24; place++) cube = 6 * cube + stickers[place];
    return cube;
}

void grow(Side& side) {
    vector<Cube> found;
    found.reserve(12 * side.layer.size());
    for (size_t i = 0; i < side.layer.size(); i++) {
        int stickers[24], turned[24];
        Cube rest = side.layer[i];
        for (int place = 23; place >= 0; place--, rest /= 6) stickers[place] = rest % 6;
        for (int turn = 0; turn < 12; turn++) {
            const int(*cycle)[4] = CYCLES[turn / 2];
            int quarters = turn % 2 == 0 ? 1 : 3;
            copy(stickers, stickers + 24, turned);
            for (int c = 0; c < 3; c++)
                for (int k = 0; k < 4; k++)
                    turned[cycle[c][(k + quarters) % 4]] = stickers[cycle[c][k]];
            found.push_back(pack(turned));
        }
    }
    sort(found.begin(), found.end());
    // Each turn changes the cube's parity, so an old cube can only be in the layer before.
    // 每转一次奇偶性都会改变，所以重复的状态只可能在再上一层。
    found.erase(unique(found.begin(), found.end()), found.end());
    vector<Cube> fresh;
    set_difference(found.begin(), found.end(), side.layerBefore.begin(), side.layerBefore.end(),
                   back_inserter(fresh));
    side.layerBefore.swap(side.layer);
    side.layer.swap(fresh);
}

bool haveMet(const Side& one, const Side& other) {
    for (size_t i = 0; i < one.layer.size(); i++)
        if (binary_search(other.layer.begin(), other.layer.end(), one.layer[i])) return true;
    return false;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        // Every turn can be undone, so both ends use the same moves.
        // 每步都可逆，两端用同一套转动。
        Side sides[2];
        for (int i = 0; i < 2; i++) {
            int stickers[24];
            char letter;
            for (int place = 0; place < 24 && cin >> letter; place++)
                stickers[place] = string("WYROGB").find(letter);
            sides[i].layer.push_back(pack(stickers));
        }
        int turns = 0;
        while (!haveMet(sides[0], sides[1])) grow(sides[turns++ % 2]);
        cout << turns << '\n';
    }
    return 0;
}
