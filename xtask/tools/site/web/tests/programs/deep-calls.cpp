// Each line of output comes from a recursion as deep as the input says.
#include <cstdio>
#include <functional>

// The compiler cannot turn a recursion into a loop if this follows its call.
volatile int calls;

long long sum(int depth) {
    long long rest = depth ? sum(depth - 1) : 0;
    calls = calls + 1;
    return rest + depth;
}

double halves(int depth, float share) {
    double total = depth * double(share) + (depth ? halves(depth - 1, share) : 0);
    calls = calls + 1;
    return total;
}

int odds(int depth);
int (*volatile onOdd)(int) = odds;
int evens(int depth) {
    int rest = depth ? onOdd(depth - 1) : 0;
    calls = calls + 1;
    return rest;
}
int odds(int depth) {
    return evens(depth - 1) + 1;
}

// The callee writes into its caller's array.
void fill(int depth, int* above) {
    int mine[3] = {0, 0, 0};
    if (depth) fill(depth - 1, mine);
    above[(calls & 1) + 1] = mine[1] + mine[2] + (depth > 0);
}

int ackermann(int m, int n) {
    int value = m == 0 ? n + 1 : ackermann(m - 1, n ? ackermann(m, n - 1) : 1);
    calls = calls + 1;
    return value;
}

int main() {
    int depth, top[3] = {0, 0, 0};
    if (scanf("%d", &depth) != 1) return 1;
    printf("%lld\n%.0f\n%d\n", sum(depth), halves(depth, 0.5f), evens(depth));
    fill(depth, top);
    std::function<long long(int)> lambda = [&](int left) { return left ? left + lambda(left - 1) : 0; };
    printf("%d\n%lld\n", top[1] + top[2], lambda(depth));
    printf("%d\n", ackermann(1, 2 * depth + 1));
}
