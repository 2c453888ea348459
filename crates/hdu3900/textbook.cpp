// HDU 3900, Unblock Me: breadth-first search over a state that is packed into bit fields.
// HDU 3900 Unblock Me：BFS，把所有滑块的位置压进一个整数。
#include <cstdio>
#include <set>
#include <vector>
using namespace std;

// Three bits for each block: how far it is from the left or top end of its line. 18 blocks fit.
// 每个滑块占 3 位，记它离所在行左端（或所在列上端）多远。18 个滑块也放得下。
typedef unsigned long long State;
// Bit 6 * row + column stands for a cell.
// 第 6 * 行 + 列 位表示一个格子。
typedef unsigned long long Cells;

// These never change, so they are not part of the state.
// 这些信息不会变，不用放进状态。
struct Block {
    Cells line[6]; // The cells of its row or column. // 它所在的行或列的 6 个格子。
    int length;
};

vector<Block> blocks;

int offset(State state, int block) {
    return state >> (3 * block) & 7;
}

Cells occupied(State state) {
    Cells cells = 0;
    for (size_t i = 0; i < blocks.size(); i++)
        for (int part = 0; part < blocks[i].length; part++)
            cells |= blocks[i].line[offset(state, i) + part];
    return cells;
}

int fewestSteps(State start, int red) {
    set<State> visited;
    visited.insert(start);
    vector<State> layer(1, start);
    for (int steps = 0; !layer.empty(); steps++) {
        vector<State> nextLayer;
        for (size_t s = 0; s < layer.size(); s++) {
            Cells taken = occupied(layer[s]);
            for (int i = 0; i < (int)blocks.size(); i++) {
                // The free stretch round the block. Each place in it is one step away.
                // 先求滑块能滑动的范围，范围内的每个位置都是一步可达。
                const Block& block = blocks[i];
                int at = offset(layer[s], i), low = at, high = at;
                while (low > 0 && !(taken & block.line[low - 1])) low--;
                while (high + block.length < 6 && !(taken & block.line[high + block.length]))
                    high++;
                // The slide through the exit is one more step.
                // 滑出出口也算一步。
                if (i == red && high + block.length == 6) return steps + 1;
                for (int to = low; to <= high; to++) {
                    State after = layer[s] ^ State(at ^ to) << (3 * i);
                    if (to != at && visited.insert(after).second) nextLayer.push_back(after);
                }
            }
        }
        layer.swap(nextLayer);
    }
    return -1; // The statement promises a solution. // 题目保证有解，不会走到这里。
}

int main() {
    int n, red;
    while (scanf("%d", &n) == 1) {
        blocks.resize(n);
        State start = 0;
        for (int i = 0; i < n; i++) {
            int col, row, lastCol, lastRow;
            scanf("%*d%d%d%d%d", &col, &row, &lastCol, &lastRow);
            bool isAcross = row == lastRow;
            for (int k = 0; k < 6; k++)
                blocks[i].line[k] = 1ULL << (isAcross ? 6 * row + k : 6 * k + col);
            blocks[i].length = (lastCol - col) + (lastRow - row) + 1;
            start |= State(isAcross ? col : row) << (3 * i);
        }
        scanf("%d", &red);
        printf("%d\n", fewestSteps(start, red));
    }
    return 0;
}
