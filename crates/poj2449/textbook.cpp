// POJ 2449, Remmarguts' Date: A* with no visited set, which stops at the K-th arrival at the goal.
// POJ 2449 Remmarguts' Date：K 短路。A* 不判重，终点第 K 次出队就是答案。
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int FAR = 1000000000;

// The heuristic: the true distance to the goal.
// 估价函数：到终点的真实最短距离。
int toGoal[1001];

struct Edge {
    int to, length;
    bool operator<(const Edge& other) const { // The most promising first. // 最有希望的边排在前面。
        return length + toGoal[to] < other.length + toGoal[other.to];
    }
};

// A walk whose last edge is leaving[from][place].
// 一条路径，它的最后一条边是 leaving[from][place]。
struct Walk {
    int length, rest, from, place; // `length` is g, and `rest` is h. // length 即 g，rest 即 h。
    // The least g + h leaves the queue first. On a tie, the walk nearest to the goal does.
    // g + h 小的先出队；相同时离终点近的先出队。
    bool operator<(const Walk& other) const {
        if (length + rest != other.length + other.rest)
            return length + rest > other.length + other.rest;
        return rest > other.rest;
    }
};

vector<Edge> leaving[1001], entering[1001];
priority_queue<Walk> walks;

// Dijkstra's algorithm on the reversed edges.
// 在反图上跑 Dijkstra。
void findDistances(int goal) {
    fill(toGoal, toGoal + 1001, FAR);
    toGoal[goal] = 0;
    // Negated distances, so that the least is on top.
    // 距离取负，大根堆就成了小根堆。
    priority_queue<pair<int, int> > open;
    open.push(make_pair(0, goal));
    while (!open.empty()) {
        int length = -open.top().first, at = open.top().second;
        open.pop();
        for (size_t i = 0; i < entering[at].size() && length == toGoal[at]; i++) {
            Edge edge = entering[at][i];
            if (length + edge.length >= toGoal[edge.to]) continue;
            toGoal[edge.to] = length + edge.length;
            open.push(make_pair(-toGoal[edge.to], edge.to));
        }
    }
}

// Queues the walk that comes to `from` and takes the edge at `place`, if that can lead to the goal.
// 走到 from 后再走第 place 条边；只要还能到终点，就把这条路径入队。
void offer(int soFar, int from, int place) {
    if (place == (int)leaving[from].size()) return;
    Edge edge = leaving[from][place];
    Walk walk = {soFar + edge.length, toGoal[edge.to], from, place};
    if (walk.rest < FAR) walks.push(walk);
}

int kthLength(int start, int goal, int k) {
    // The first walk has one edge, so the empty walk is never counted.
    // 第一条路径就有一条边，所以起点等于终点时不会把空路径算进去。
    offer(0, start, 0);
    while (!walks.empty()) {
        Walk walk = walks.top();
        walks.pop();
        Edge last = leaving[walk.from][walk.place];
        if (last.to == goal && --k == 0) return walk.length;
        // To queue all edges at once takes too much memory. Each waits for the better one before
        // it.
        // 所有出边一起入队会超内存。每条边等排在它前面的那条出队后再入队。
        offer(walk.length, last.to, 0);
        offer(walk.length - last.length, walk.from, walk.place + 1);
    }
    return -1;
}

int main() {
    int n, m, start, goal, k;
    scanf("%d%d", &n, &m);
    while (m--) {
        int from, to, length;
        scanf("%d%d%d", &from, &to, &length);
        Edge forwards = {to, length}, backwards = {from, length};
        leaving[from].push_back(forwards);
        entering[to].push_back(backwards);
    }
    scanf("%d%d%d", &start, &goal, &k);
    findDistances(goal);
    for (int at = 1; at <= n; at++) sort(leaving[at].begin(), leaving[at].end());
    printf("%d\n", kthLength(start, goal, k));
    return 0;
}
