// POJ 3635, Full Tank?: Dijkstra's algorithm over (city, fuel).
// POJ 3635 Full Tank?：Dijkstra，状态是（城市，剩余油量）。
#include <algorithm>
#include <climits>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX_CITIES = 1000, MAX_FUEL = 100;
const int IMPOSSIBLE = -1;

struct Road {
    int to, length;
};

struct State {
    int city, fuel, cost;

    // A priority_queue gives its greatest item first, so the order is reversed.
    // priority_queue 是大根堆，所以比较要反过来写。
    bool operator<(const State& other) const {
        return cost > other.cost;
    }
};

int cities, price[MAX_CITIES];
vector<Road> roads[MAX_CITIES];
// The least cost found so far for each state.
// 每个状态目前已知的最小花费。
int best[MAX_CITIES][MAX_FUEL + 1];

void relax(priority_queue<State>& frontier, int city, int fuel, int cost) {
    if (cost >= best[city][fuel]) return;
    best[city][fuel] = cost;
    State state = {city, fuel, cost};
    frontier.push(state);
}

int cheapestTrip(int capacity, int start, int goal) {
    for (int city = 0; city < cities; city++) fill(best[city], best[city] + capacity + 1, INT_MAX);
    // Among the settled states of each city.
    // 每个城市已出队的状态里最多的油量。
    vector<int> mostFuel(cities, -1);
    priority_queue<State> frontier;
    relax(frontier, start, 0, 0);
    while (!frontier.empty()) {
        State now = frontier.top();
        frontier.pop();
        // A cost is final only when it leaves the queue.
        // 出队时花费才最终确定。
        if (now.city == goal) return now.cost;
        // We were here before, for no more money and with no less fuel.
        // This also skips the old entry of a state whose cost was lowered later.
        // 以前来过这里，花的钱不比现在多，油也不比现在少。
        // 花费被更新后留在队列里的旧元素，也在这里一并跳过。
        if (now.fuel <= mostFuel[now.city]) continue;
        mostFuel[now.city] = now.fuel;
        // Buy one unit. To buy more, the search takes this move again.
        // 买一单位油。想多买，就重复走这一步。
        if (now.fuel < capacity)
            relax(frontier, now.city, now.fuel + 1, now.cost + price[now.city]);
        for (size_t i = 0; i < roads[now.city].size(); i++) {
            const Road& road = roads[now.city][i];
            // Negative if the road is too long.
            // 油不够走这条路时为负。
            int fuelLeft = now.fuel - road.length;
            if (fuelLeft > mostFuel[road.to]) relax(frontier, road.to, fuelLeft, now.cost);
        }
    }
    return IMPOSSIBLE;
}

int main() {
    ios::sync_with_stdio(false);
    int roadCount, queries;
    cin >> cities >> roadCount;
    for (int city = 0; city < cities; city++) cin >> price[city];
    while (roadCount--) {
        int from, to, length;
        cin >> from >> to >> length;
        Road there = {to, length}, back = {from, length};
        roads[from].push_back(there);
        roads[to].push_back(back);
    }
    cin >> queries;
    while (queries--) {
        int capacity, start, goal;
        cin >> capacity >> start >> goal;
        int cost = cheapestTrip(capacity, start, goal);
        if (cost == IMPOSSIBLE)
            cout << "impossible\n";
        else
            cout << cost << '\n';
    }
    return 0;
}
