// HDU 1664, Different Digits: breadth-first search over remainders, once for each set of digits.
// HDU 1664 Different Digits：枚举用哪些数字，每种各做一次以余数为状态的 BFS。
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The number at the place `parent` of the queue, with `digit` written after it.
// 队列里下标为 parent 的那个数，末尾再添一位 digit。
struct Number {
    int remainder, length, parent, digit;
};

int n;
string best; // Empty until a multiple is found. // 还没找到倍数时为空。

// Looks for the least multiple of n that has only the digits `low` and `high`.
// 求只含数字 low 和 high 的、n 的最小倍数。
void tryDigits(int low, int high) {
    vector<bool> visited(n, false);
    Number none = {0, 0, 0, 0};
    // The queue. Nothing is removed, so links stay valid.
    // 队列。元素不删除，parent 才一直有效。
    vector<Number> numbers(1, none);
    for (size_t head = 0; head < numbers.size(); head++) {
        Number from = numbers[head];
        // A number that is longer than the best is also greater.
        // 剪枝：比当前最优解长的数一定更大。
        if (!best.empty() && from.length == (int)best.size()) return;
        for (int digit = low; digit <= high; digit += max(high - low, 1)) {
            Number to = {(from.remainder * 10 + digit) % n, from.length + 1, (int)head, digit};
            if ((from.length == 0 && digit == 0) || visited[to.remainder]) continue;
            visited[to.remainder] = true;
            numbers.push_back(to);
            if (to.remainder != 0) continue;
            string text;
            for (; to.length > 0; to = numbers[to.parent]) text += char('0' + to.digit);
            reverse(text.begin(), text.end());
            if (best.empty() || text.size() < best.size() || text < best) best = text;
            return;
        }
    }
}

int main() {
    while (cin >> n && n != 0) {
        best = "";
        for (int digit = 1; digit <= 9; digit++) tryDigits(digit, digit);
        // Two digits always suffice: two of 1, 11, 111, ... share a remainder. Subtract them.
        // 两种数字一定够：1, 11, 111, … 中必有两个同余，相减即可。
        if (best.empty())
            for (int low = 0; low <= 8; low++)
                for (int high = low + 1; high <= 9; high++) tryDigits(low, high);
        cout << best << '\n';
    }
    return 0;
}
