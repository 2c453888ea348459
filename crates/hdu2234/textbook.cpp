// HDU 2234, Untitled I: IDA* with a limit of 5 moves.
// HDU 2234 无题I：IDA*，最多搜 5 步。
#include <algorithm>
#include <cstdio>
using namespace std;

int board[16];

// Lines 0 to 3 are the rows, and lines 4 to 7 the columns.
// 0～3 号线是行，4～7 号线是列。
int& cell(int line, int place) {
    return line < 4 ? board[4 * line + place] : board[4 * place + line - 4];
}

// A shift by 3 cells is a shift by 1 cell the other way.
// 循环移动 3 格，就是反方向移动 1 格。
void shift(int line, int by) {
    int old[4];
    for (int place = 0; place < 4; place++) old[place] = cell(line, place);
    for (int place = 0; place < 4; place++) cell(line, place) = old[(place + by) % 4];
}

// A value is misplaced if it is not its line's commonest. This is the most that one of four lines
// has.
// 不是本线众数的都要换掉。返回 4 条线里要换得最多的个数。
int mostMisplaced(int firstLine) {
    int most = 0;
    for (int line = firstLine; line < firstLine + 4; line++) {
        int counts[5] = {0}, commonest = 0;
        for (int place = 0; place < 4; place++)
            commonest = max(commonest, ++counts[cell(line, place)]);
        most = max(most, 4 - commonest);
    }
    return most;
}

bool canFinish(int movesLeft) {
    // A move brings at most one new value into each line. Either rows or columns may be finished.
    // 每步给每条线最多换进一个数。按行、按列完成都可以，所以取较小值。
    int atLeast = min(mostMisplaced(0), mostMisplaced(4));
    if (atLeast == 0) return true;
    if (atLeast > movesLeft) return false;
    for (int line = 0; line < 8; line++) {
        for (int by = 1; by <= 3; by += 2) {
            shift(line, by);
            if (canFinish(movesLeft - 1)) return true;
            shift(line, 4 - by); // Undo it. // 回溯。
        }
    }
    return false;
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        for (int at = 0; at < 16; at++) scanf("%d", &board[at]);
        int limit = 0;
        while (limit <= 5 && !canFinish(limit)) limit++;
        printf("%d\n", limit <= 5 ? limit : -1);
    }
    return 0;
}
