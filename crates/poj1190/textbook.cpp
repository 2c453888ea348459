// POJ 1190, Birthday Cake: depth-first search with pruning, from the bottom layer up.
// All volumes and areas are divided by pi.
// POJ 1190 生日蛋糕：DFS 加剪枝，从最底层往上搜。
// 体积和面积都已除以 π。
#include <algorithm>
#include <iostream>
using namespace std;

const int MAX_LAYERS = 20;
const int NO_CAKE = 1000000000;

// A cake that is partly built.
// 搭到一半的蛋糕。
struct Cake {
    int layersLeft, volumeLeft;
    int maxRadius, maxHeight; // For the next layer. // 下一层的上限。
    int area; // So far. // 到目前为止的值。
};

int layers, best = NO_CAKE;
// For the top k layers. The i-th layer from the top has a radius and a height of at least i.
// 最上面 k 层的最小值。从上往下第 i 层的半径和高度都至少是 i。
int leastVolume[MAX_LAYERS + 1], leastSides[MAX_LAYERS + 1];

// The layers that are left hold the most if each is just one smaller than the one below.
// 剩下的每层都只比下面一层小 1 时，体积最大。
bool canHoldVolume(const Cake& cake) {
    int volume = 0;
    for (int i = 0; i < cake.layersLeft && volume < cake.volumeLeft; i++)
        volume += (cake.maxRadius - i) * (cake.maxRadius - i) * (cake.maxHeight - i);
    return volume >= cake.volumeLeft;
}

void build(const Cake& cake) {
    int k = cake.layersLeft;
    if (k == 0) {
        if (cake.volumeLeft == 0) best = min(best, cake.area);
        return;
    }
    // Feasibility pruning: too much volume is left.
    // 可行性剪枝：剩下的体积用不完。
    if (!canHoldVolume(cake)) return;
    // Optimality pruning. Volume v in a layer of radius r has a side of 2v / r.
    // 最优性剪枝：半径为 r、体积为 v 的一层，侧面积是 2v / r。
    if (cake.area + leastSides[k] >= best) return;
    if (cake.area + 2 * cake.volumeLeft / cake.maxRadius >= best) return;

    // Feasibility pruning again: leave enough volume for the layers above.
    // 还是可行性剪枝：要给上面各层留够体积。
    int room = cake.volumeLeft - leastVolume[k - 1];
    // Large layers first: they have fewer branches, and give a good `best` early.
    // 先试大的：分支少，也能尽早得到较好的 best。
    for (int r = cake.maxRadius; r >= k; r--) {
        // Seen from above, all tops make one disc.
        // 从上往下看，各层的顶面正好拼成一个圆。
        int tops = k == layers ? r * r : 0;
        for (int h = min(cake.maxHeight, room / (r * r)); h >= k; h--) {
            Cake taller = {k - 1, cake.volumeLeft - r * r * h, r - 1, h - 1,
                           cake.area + tops + 2 * r * h};
            build(taller);
        }
    }
}

int main() {
    int volume;
    cin >> volume >> layers;
    for (int k = 1; k <= layers; k++) {
        leastVolume[k] = leastVolume[k - 1] + k * k * k;
        leastSides[k] = leastSides[k - 1] + 2 * k * k;
    }
    int widest = 1;
    while ((widest + 1) * (widest + 1) <= volume) widest++;
    // With radius 1, the height is the volume.
    // 半径为 1 时，高度就等于体积。
    Cake nothing = {layers, volume, widest, volume, 0};
    if (volume >= leastVolume[layers]) build(nothing);
    cout << (best == NO_CAKE ? 0 : best) << '\n';
    return 0;
}
