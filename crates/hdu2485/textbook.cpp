// HDU 2485, Destroying the bus stations: IDA* that destroys one station of a short route at a time.
// HDU 2485 Destroying the bus stations：IDA*，每次找一条不超时的路线，枚举炸掉其中哪个车站。
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

// A bitmask. The start is station 0 here.
// 车站的集合，状压。这里起点编号为 0。
typedef unsigned long long Stations;

struct Route {
    int last, minutes;
    int targetCount;
    Stations targets; // Its stations that are not spared. // 路线上还允许炸的车站。
};

int n, timeLimit;
vector<vector<int> > roads;

// Looks for a short route that avoids `closed` and has the fewest targets.
// 找一条不经过 closed、不超时、可炸车站最少的路线。
bool weakestRoute(Stations closed, Stations spared, Stations& targets) {
    // BFS. A later route to a station is no faster, so it counts only if it has fewer targets.
    // BFS。后到的路线不会更快，所以只有可炸车站更少时才保留。
    vector<int> fewest(n, n);
    fewest[0] = 0;
    Route start = {0, 0, 0, 0};
    queue<Route> frontier;
    for (frontier.push(start); !frontier.empty(); frontier.pop()) {
        Route now = frontier.front();
        if (now.minutes == timeLimit || now.targetCount >= fewest[n - 1]) continue;
        for (size_t i = 0; i < roads[now.last].size(); i++) {
            Route to = {roads[now.last][i], now.minutes + 1, now.targetCount, now.targets};
            Stations bit = 1ULL << to.last;
            if (!(spared & bit)) to.targets |= bit, to.targetCount++;
            if ((closed & bit) || to.targetCount >= fewest[to.last]) continue;
            fewest[to.last] = to.targetCount;
            frontier.push(to);
            if (to.last == n - 1) targets = to.targets;
        }
    }
    return fewest[n - 1] < n;
}

// Whether destroying so many more stations, none of them spared, can cut every short route.
// 再炸 bombs 个不在 spared 里的车站，能否切断所有不超时的路线。
bool canCut(Stations destroyed, Stations spared, int bombs) {
    Stations targets = 0;
    if (!weakestRoute(destroyed, spared, targets)) return true;
    // The heuristic: routes that share no target must each lose a station of their own.
    // 估价函数：没有公共可炸车站的路线，每条都得单独炸一个。
    Stations closed = destroyed, more = targets;
    int routes = 0;
    do {
        if (more == 0 || ++routes > bombs) return false;
        closed |= more;
    } while (weakestRoute(closed, spared, more));
    for (int station = 0; station < n; station++) {
        if (!(targets >> station & 1)) continue;
        if (canCut(destroyed | 1ULL << station, spared, bombs - 1)) return true;
        // All plans that destroy this station have failed, so the other branches spare it.
        // 剪枝：炸这个车站的方案都已失败，后面的分支不必再炸它。
        spared |= 1ULL << station;
    }
    return false;
}

int main() {
    int m;
    while (scanf("%d%d%d", &n, &m, &timeLimit) == 3 && n != 0) {
        roads.assign(n, vector<int>());
        vector<Stations> exits(n, 0);
        while (m--) {
            int from, to;
            scanf("%d%d", &from, &to);
            from--, to--;
            // Parallel roads count once.
            // 重边只留一条。
            if (!(exits[from] >> to & 1)) roads[from].push_back(to);
            exits[from] |= 1ULL << to;
        }
        int limit = 0;
        while (!canCut(0, 1 | 1ULL << (n - 1), limit)) limit++;
        printf("%d\n", limit);
    }
    return 0;
}
