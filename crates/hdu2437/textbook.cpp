// HDU 2437, Jerboas: Dijkstra's algorithm over (burrow, length modulo K).
// HDU 2437 Jerboas：Dijkstra，状态是（洞穴，路长模 K 的余数）。
#include <climits>
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

// More than the longest tunnel, so two different lengths in the queue never share a bucket.
// 比最长的地道还大，所以队列里不同的路长不会落进同一个桶。
const int BUCKETS = 1 << 16;

struct Tunnel {
    int to, length;
};

int n, k;
char kind[1002];

void solve(const vector<vector<Tunnel> >& tunnels, int start) {
    vector<vector<int> > best(n + 1, vector<int>(k, INT_MAX));
    // A heap of all routes is too slow. So it holds each length once, and a bucket holds their
    // ends.
    // 把所有路线都放进堆会超时。堆里每种路长只放一次，对应的终点放在桶里。
    priority_queue<int, vector<int>, greater<int> > lengths;
    vector<vector<short> > buckets(BUCKETS);
    lengths.push(0);
    buckets[0].push_back(start);
    while (!lengths.empty()) {
        // Only now is it certain that no shorter route is still to come.
        // 出队时才能确定没有更短的路线；不能在入队时判重。
        int length = lengths.top(), home = INT_MAX;
        lengths.pop();
        vector<short> ends;
        ends.swap(buckets[length % BUCKETS]);
        for (size_t i = 0; i < ends.size(); i++) {
            int at = ends[i];
            if (length > best[at][length % k]) continue; // A stale entry. // 过期的队列元素。
            if (length % k == 0 && kind[at] == 'P' && at < home) home = at;
            for (size_t j = 0; j < tunnels[at].size(); j++) {
                int to = tunnels[at][j].to, longer = length + tunnels[at][j].length;
                if (longer >= best[to][longer % k]) continue;
                best[to][longer % k] = longer;
                if (buckets[longer % BUCKETS].empty()) lengths.push(longer);
                buckets[longer % BUCKETS].push_back(to);
            }
        }
        if (home != INT_MAX) {
            printf("%d %d\n", length, home);
            return;
        }
    }
    puts("-1 -1");
}

int main() {
    int cases, m, start;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d%d%d%d%s", &n, &m, &start, &k, kind + 1);
        vector<vector<Tunnel> > tunnels(n + 1);
        while (m--) {
            int from;
            Tunnel tunnel;
            scanf("%d%d%d", &from, &tunnel.to, &tunnel.length);
            tunnels[from].push_back(tunnel);
        }
        printf("Case %d: ", number);
        solve(tunnels, start);
    }
    return 0;
}
