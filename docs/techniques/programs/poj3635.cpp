// POJ 3635, Full Tank?: Dijkstra's algorithm over (city, fuel).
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
    bool operator<(const State& other) const {
        return cost > other.cost;
    }
};

int cities, price[MAX_CITIES];
vector<Road> roads[MAX_CITIES];
int best[MAX_CITIES][MAX_FUEL + 1]; // The least cost found so far for each state.

void relax(priority_queue<State>& frontier, int city, int fuel, int cost) {
    if (cost >= best[city][fuel]) return;
    best[city][fuel] = cost;
    State state = {city, fuel, cost};
    frontier.push(state);
}

int cheapestTrip(int capacity, int start, int goal) {
    for (int city = 0; city < cities; city++) fill(best[city], best[city] + capacity + 1, INT_MAX);
    vector<int> mostFuel(cities, -1); // Among the settled states of each city.
    priority_queue<State> frontier;
    relax(frontier, start, 0, 0);
    while (!frontier.empty()) {
        State now = frontier.top();
        frontier.pop();
        if (now.city == goal) return now.cost; // A cost is final only when it leaves the queue.
        // We were here before, for no more money and with no less fuel.
        // This also skips the old entry of a state whose cost was lowered later.
        if (now.fuel <= mostFuel[now.city]) continue;
        mostFuel[now.city] = now.fuel;
        // Buy one unit. To buy more, the search takes this move again.
        if (now.fuel < capacity)
            relax(frontier, now.city, now.fuel + 1, now.cost + price[now.city]);
        for (size_t i = 0; i < roads[now.city].size(); i++) {
            const Road& road = roads[now.city][i];
            int fuelLeft = now.fuel - road.length; // Negative if the road is too long.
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
