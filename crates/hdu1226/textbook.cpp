// HDU 1226, Super Password: breadth-first search over the remainders modulo n.
// HDU 1226 超级密码：BFS，状态是模 n 的余数。
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string SYMBOLS = "0123456789ABCDEF";
const string NO_PASSWORD = "give me the bomb please";
const int MAX_LENGTH = 500;

// A number is too long to store. We keep its last digit, and a link to the digits before it.
// 数太长存不下，只记最后一位和指向前面各位的下标。
struct Number {
    int remainder, length;
    int lastDigit, parent; // The parent is a position in `numbers`. // parent 是 numbers 里的下标。
};

string spell(const vector<Number>& numbers, Number number) {
    string text;
    for (; number.length > 0; number = numbers[number.parent]) text += SYMBOLS[number.lastDigit];
    reverse(text.begin(), text.end());
    return text;
}

// The digits must be in rising order. Then the numbers enter the queue in rising order too.
// 数字必须从小到大排好，这样入队的数也是从小到大的。
string leastMultiple(int n, int base, const vector<int>& digits) {
    if (n == 0) return digits[0] == 0 ? "0" : NO_PASSWORD;
    vector<bool> visited(n, false);
    // The empty number does not mark remainder 0, because the answer must be positive.
    // 空串不标记余数 0，因为答案必须是正数。
    Number noDigits = {0, 0, 0, 0};
    // The queue. Nothing is removed, so links stay valid.
    // 队列。元素不删除，parent 才一直有效。
    vector<Number> numbers(1, noDigits);
    for (int head = 0; head < (int)numbers.size(); head++) {
        Number now = numbers[head];
        if (now.length == MAX_LENGTH) break;
        for (size_t i = 0; i < digits.size(); i++) {
            if (now.length == 0 && digits[i] == 0) continue; // No leading zero. // 不能有前导零。
            Number longer = {(now.remainder * base + digits[i]) % n, now.length + 1, digits[i],
                             head};
            if (longer.remainder == 0) return spell(numbers, longer);
            // A smaller number has this remainder.
            // 已经有更小的数是这个余数了。
            if (visited[longer.remainder]) continue;
            visited[longer.remainder] = true;
            numbers.push_back(longer);
        }
    }
    return NO_PASSWORD;
}

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int n, base, digitCount;
        cin >> n >> base >> digitCount;
        vector<int> digits;
        for (int i = 0; i < digitCount; i++) {
            char symbol;
            cin >> symbol;
            digits.push_back((int)SYMBOLS.find(symbol));
        }
        sort(digits.begin(), digits.end());
        cout << leastMultiple(n, base, digits) << '\n';
    }
    return 0;
}
