// HDU 3766, Knight's Trip: a closed form, read from a small table of BFS distances.
// HDU 3766 Knight's Trip：先 BFS 打一张小表，找规律得到公式。
#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

// The board is symmetric, so only the two distances along the axes matter.
// 棋盘是对称的，只需看两个方向上的距离。
struct Offset {
    int longer, shorter;

    Offset(int x, int y) : longer(max(abs(x), abs(y))), shorter(min(abs(x), abs(y))) {}
};

int divideRoundingUp(int a, int b) {
    return (a + b - 1) / b;
}

int fewestMoves(const Offset& target) {
    // The only two squares where the table differs from the formula.
    // 只有这两个格子不符合公式。
    if (target.longer == 1 && target.shorter == 0) return 3;
    if (target.longer == 2 && target.shorter == 2) return 4;

    // At most 2,000,000,000, which just fits an int.
    // 最大 2,000,000,000，int 刚好放得下。
    int sum = target.longer + target.shorter;
    // A move covers at most 2 along one axis, and 3 along both together.
    // 一步在一个方向上最多走 2，两个方向合计最多走 3。
    int moves = max(divideRoundingUp(target.longer, 2), divideRoundingUp(sum, 3));
    // Every move changes the colour of the square.
    // 每走一步，格子的黑白都会改变。
    if (moves % 2 != sum % 2) moves++;
    return moves;
}

int main() {
    int x, y;
    // The word END is not a number, so scanf stops there.
    // END 不是数字，scanf 读到它就会失败。
    while (scanf("%d %d", &x, &y) == 2) printf("%d\n", fewestMoves(Offset(x, y)));
    return 0;
}
