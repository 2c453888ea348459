// HDU 3121, FreeOpen: depth-first search over the groups, with bipartite matchings as the upper
// bound.
// HDU 3121 FreeOpen：DFS 枚举分组，用二分图最大匹配作上界剪枝。
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

const int MOST = 20;
// The sides are 0 for girls, 1 for boys and 2 for pets. These are their pairs, in input order.
// 0 是女孩，1 是男孩，2 是宠物。下面是三张关系表对应的两方，顺序同输入。
const int ONE[3] = {0, 0, 1}, OTHER[3] = {1, 2, 2};

struct Group {
    int member[3]; // All three like each other. // 三者两两互相喜欢。
};

bool edge[MOST][MOST], visited[MOST];
int owner[MOST];

// The Hungarian algorithm: `from` takes a free partner, or one whose owner can find another.
// 匈牙利算法找增广路：对方还空着，或者对方的原配能另找一个。
bool augment(int from) {
    for (int to = 0; to < MOST; to++) {
        if (!edge[from][to] || visited[to]) continue;
        visited[to] = true;
        if (owner[to] == -1 || augment(owner[to])) {
            owner[to] = from;
            return true;
        }
    }
    return false;
}

int matching(const vector<Group>& groups, int one, int other) {
    memset(edge, 0, sizeof edge);
    for (size_t i = 0; i < groups.size(); i++)
        edge[groups[i].member[one]][groups[i].member[other]] = true;
    fill(owner, owner + MOST, -1);
    int pairs = 0;
    for (int from = 0; from < MOST; from++) {
        memset(visited, 0, sizeof visited);
        pairs += augment(from);
    }
    return pairs;
}

// Whether there are `needed` groups that share no member.
// 能否选出 needed 个互不相交的组。
bool canForm(const vector<Group>& groups, int needed) {
    if (needed == 0) return true;
    // Without their third members, such groups are a matching between the other two sides.
    // 剪枝：去掉任意一方，这些组就是另外两方之间的一个匹配。
    for (int k = 0; k < 3; k++)
        if (matching(groups, ONE[k], OTHER[k]) < needed) return false;
    // Any member works, but the one in the fewest groups gives the fewest branches.
    // 从谁开始都对，但可选的组最少的那个成员分支最少。
    int counts[3][MOST] = {{0}}, side = 0, who = groups[0].member[0];
    for (size_t i = 0; i < groups.size(); i++)
        for (int s = 0; s < 3; s++) counts[s][groups[i].member[s]]++;
    for (int s = 0; s < 3; s++)
        for (int m = 0; m < MOST; m++)
            if (counts[s][m] > 0 && counts[s][m] < counts[side][who]) side = s, who = m;
    vector<Group> without;
    for (size_t i = 0; i < groups.size(); i++) {
        const int* chosen = groups[i].member;
        if (chosen[side] != who) {
            without.push_back(groups[i]);
            continue;
        }
        vector<Group> rest;
        for (size_t j = 0; j < groups.size(); j++) {
            const int* it = groups[j].member;
            if (it[0] != chosen[0] && it[1] != chosen[1] && it[2] != chosen[2])
                rest.push_back(groups[j]);
        }
        if (canForm(rest, needed - 1)) return true;
    }
    return canForm(without, needed); // That member stays alone. // 这个成员不参加任何组。
}

int main() {
    int cases, people[3], likes[3][MOST][MOST];
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d%d%d", &people[0], &people[1], &people[2]);
        for (int k = 0; k < 3; k++)
            for (int i = 0; i < people[ONE[k]]; i++)
                for (int j = 0; j < people[OTHER[k]]; j++) scanf("%d", &likes[k][i][j]);
        vector<Group> groups;
        for (int girl = 0; girl < people[0]; girl++) {
            for (int boy = 0; boy < people[1]; boy++) {
                for (int pet = 0; pet < people[2]; pet++) {
                    Group group = {{girl, boy, pet}};
                    if (likes[0][girl][boy] && likes[1][girl][pet] && likes[2][boy][pet])
                        groups.push_back(group);
                }
            }
        }
        // From the top down, so the first that works is the greatest.
        // 从大到小试，第一个可行的就是答案。
        int needed = MOST;
        while (!canForm(groups, needed)) needed--;
        printf("%d\n", needed);
    }
    return 0;
}
