// POJ 1184, The Clever Typist: BFS over the four keys that change no value. Up and Down are counted
// afterwards.
// POJ 1184 聪明的打字员：只对不改数值的 4 个键做 BFS，Up 和 Down 的次数最后再算。
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <set>
using namespace std;

// A digit is named after its place at the start, from 0 to 5, and not after its value.
// 每个数字用它一开始的位置（0～5）来称呼，与数值无关。
struct State {
    int order[6]; // The digit that stands in each place now. // 现在每个位置上是哪个数字。
    int cursor;
    // A bitmask of the digits that have been under the cursor.
    // 光标到过的数字的集合，只有它们能加减。
    int touched;
    int presses;
};

char start[7], target[7];

int encode(const State& state) {
    int code = state.touched * 6 + state.cursor;
    for (int place = 0; place < 6; place++) code = code * 6 + state.order[place];
    return code;
}

// The presses with Up and Down added, or a huge number if an untouched digit is wrong.
// 加上 Up、Down 之后的总次数；没碰过的数字若不对，返回一个很大的数。
int total(const State& state) {
    int presses = state.presses;
    for (int place = 0; place < 6; place++) {
        int digit = state.order[place], difference = abs(start[digit] - target[place]);
        if (difference > 0 && !(state.touched >> digit & 1)) return 1000;
        presses += difference;
    }
    return presses;
}

int main() {
    scanf("%s%s", start, target);
    State first = {{0, 1, 2, 3, 4, 5}, 0, 1, 0};
    set<int> visited;
    queue<State> frontier;
    int best = 1000;
    // A farther state may need fewer Ups and Downs, so all are tried.
    // 更远的状态可能少按几次 Up、Down，所以要搜完所有状态。
    for (frontier.push(first); !frontier.empty(); frontier.pop()) {
        State now = frontier.front();
        best = min(best, total(now));
        for (int key = 0; key < 4; key++) {
            State to = now;
            if (key == 0) swap(to.order[to.cursor], to.order[0]);
            if (key == 1) swap(to.order[to.cursor], to.order[5]);
            if (key == 2) to.cursor = max(to.cursor - 1, 0);
            if (key == 3) to.cursor = min(to.cursor + 1, 5);
            // An exchange, too, can bring a new digit under the cursor.
            // 交换也会把新的数字换到光标下面。
            to.touched |= 1 << to.order[to.cursor];
            to.presses++;
            if (visited.insert(encode(to)).second) frontier.push(to);
        }
    }
    printf("%d\n", best);
    return 0;
}
