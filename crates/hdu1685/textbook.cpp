// HDU 1685, Booksort: IDA* with a limit of 4 moves.
// HDU 1685 Booksort：IDA*，最多搜 4 步。
#include <algorithm>
#include <cstdio>
using namespace std;

int n;
// Book 0 stands before the n real books, and book n + 1 after them.
// 在最前面补一本 0，最后面补一本 n + 1。
int shelf[17];

// The number of books b that are not followed by book b + 1.
// 统计有多少本书 b 的后继不是 b + 1。
int wrongSuccessors() {
    int wrong = 0;
    for (int i = 0; i <= n; i++) wrong += shelf[i + 1] != shelf[i] + 1;
    return wrong;
}

bool canSort(int movesLeft) {
    int wrong = wrongSuccessors();
    if (wrong == 0) return true;
    // A move gives a new successor to only three books.
    // 一次操作只改变 3 本书的后继。
    if (wrong > 3 * movesLeft) return false;
    // Exchange the blocks [from, middle) and [middle, to).
    // 交换相邻的两段 [from, middle) 和 [middle, to)。
    for (int from = 1; from < n; from++) {
        for (int middle = from + 1; middle <= n; middle++) {
            for (int to = middle + 1; to <= n + 1; to++) {
                rotate(shelf + from, shelf + middle, shelf + to);
                if (canSort(movesLeft - 1)) return true;
                // Undo it.
                // 回溯。
                rotate(shelf + from, shelf + from + (to - middle), shelf + to);
            }
        }
    }
    return false;
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) scanf("%d", &shelf[i]);
        shelf[n + 1] = n + 1;
        int limit = 0;
        while (limit <= 4 && !canSort(limit)) limit++;
        if (limit <= 4)
            printf("%d\n", limit);
        else
            puts("5 or more");
    }
    return 0;
}
