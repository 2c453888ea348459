// HDU 2614, Beat: depth-first search over all orders, with memoisation.
// HDU 2614 Beat：DFS 枚举做题顺序，加记忆化。
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, best;
// [i][j] is the time for problem j straight after problem i.
// [i][j] 是做完第 i 题后紧接着做第 j 题的用时。
int minutesFor[14][14];
vector<bool> visited;

// `solved` is a bitmask, and `last` took `minutes`. The order of the earlier problems does not
// matter.
// solved 是已做题目的集合，最后一题 last 用了 minutes 分钟。更早的顺序不影响以后。
void goOn(int solved, int last, int minutes, int solvedCount) {
    int code = (solved * n + last) * 10 + minutes;
    if (visited[code]) return; // Another order has led here before. // 别的顺序已经搜过这个状态。
    visited[code] = true;
    best = max(best, solvedCount);
    // No order can solve more than all the problems.
    // 剪枝：已经能全部做完就不用再搜了。
    for (int to = 0; to < n && best < n; to++)
        if (!(solved >> to & 1) && minutesFor[last][to] >= minutes)
            goOn(solved | 1 << to, to, minutesFor[last][to], solvedCount + 1);
}

int main() {
    while (scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) scanf("%d", &minutesFor[i][j]);
        visited.assign((1 << n) * n * 10, false);
        best = 0;
        goOn(1, 0, 0, 1);
        printf("%d\n", best);
    }
    return 0;
}
