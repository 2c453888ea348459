// HDU 3766, Knight's Trip: a closed form, read from a small table of BFS distances.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

// The board is symmetric, so only the two distances along the axes matter.
struct Offset {
    int longer, shorter;

    Offset(int x, int y) : longer(max(abs(x), abs(y))), shorter(min(abs(x), abs(y))) {}
};

int divideRoundingUp(int a, int b) {
    return (a + b - 1) / b;
}

int fewestMoves(const Offset& target) {
    // The only two squares where the table differs from the formula.
    if (target.longer == 1 && target.shorter == 0) return 3;
    if (target.longer == 2 && target.shorter == 2) return 4;

    int sum = target.longer + target.shorter; // At most 2,000,000,000, which just fits an int.
    // A move covers at most 2 along one axis, and 3 along both together.
    int moves = max(divideRoundingUp(target.longer, 2), divideRoundingUp(sum, 3));
    // Every move changes the colour of the square.
    if (moves % 2 != sum % 2) moves++;
    return moves;
}

int main() {
    int x, y;
    // The word END is not a number, so scanf stops there.
    while (scanf("%d %d", &x, &y) == 2) printf("%d\n", fewestMoves(Offset(x, y)));
    return 0;
}
