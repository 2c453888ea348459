// HDU 2467, Deja vu: a linear basis to find "Impossible", then IDA* with a transposition table.
// HDU 2467 Deja vu：先用线性基判无解，再跑带记忆化的 IDA*。
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> switches;
// For each set of wrong bits, a known lower bound on its switches.
// 每个“错位集合”已知的步数下界。
vector<char> atLeast;

// Whether any set of switches fixes the wrong bits.
// 判断 wrong 能否由若干开关异或得到。
bool isPossible(int wrong) {
    vector<int> basis;
    for (size_t i = 0; i < switches.size(); i++) {
        int rest = switches[i];
        // The minimum clears the highest bit of basis[j], if `rest` has that bit.
        // 取 min 的作用：rest 含有 basis[j] 的最高位时，就把这一位消掉。
        for (size_t j = 0; j < basis.size(); j++) rest = min(rest, rest ^ basis[j]);
        if (rest == 0) continue;
        basis.push_back(rest);
        wrong = min(wrong, wrong ^ rest);
    }
    return wrong == 0;
}

bool canFix(int wrong, int switchesLeft) {
    if (wrong == 0) return true;
    int wrongBits = 0;
    for (int rest = wrong; rest != 0; rest &= rest - 1) wrongBits++;
    // The heuristic: a switch inverts only three bits.
    // 估价函数：一个开关只翻转 3 位。
    if (wrongBits > 3 * switchesLeft || atLeast[wrong] > switchesLeft) return false;
    // Some switch must invert the lowest wrong bit. Order does not matter, so it goes first.
    // 最低的错位总得有开关来翻。顺序无关紧要，不妨先按它。
    int lowest = wrong & -wrong;
    for (size_t i = 0; i < switches.size(); i++)
        if ((switches[i] & lowest) && canFix(wrong ^ switches[i], switchesLeft - 1)) return true;
    atLeast[wrong] = switchesLeft + 1;
    return false;
}

int main() {
    int bits, m, start, target;
    for (int number = 1; scanf("%d%d", &bits, &m) == 2 && bits != 0; number++) {
        scanf("%d%d", &start, &target);
        switches.resize(m);
        for (int i = 0; i < m; i++) scanf("%d", &switches[i]);
        if (!isPossible(start ^ target)) {
            printf("Case #%d: Impossible\n", number);
            continue;
        }
        atLeast.assign(1 << bits, 0);
        int limit = 0;
        while (!canFix(start ^ target, limit)) limit++;
        printf("Case #%d: %d\n", number, limit);
    }
    return 0;
}
