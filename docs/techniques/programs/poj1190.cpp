// POJ 1190, Birthday Cake: depth-first search with pruning, from the bottom layer up.
// All volumes and areas are divided by pi.
#include <algorithm>
#include <iostream>
using namespace std;

const int MAX_LAYERS = 20;
const int NO_CAKE = 1000000000;

// A cake that is partly built.
struct Cake {
    int layersLeft, volumeLeft;
    int maxRadius, maxHeight; // For the next layer.
    int area;                 // So far.
};

int layers, best = NO_CAKE;
// For the top k layers. The i-th layer from the top has a radius and a height of at least i.
int leastVolume[MAX_LAYERS + 1], leastSides[MAX_LAYERS + 1];

// The layers that are left hold the most if each is just one smaller than the one below.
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
    if (!canHoldVolume(cake)) return;
    // Optimality pruning. Volume v in a layer of radius r has a side of 2v / r.
    if (cake.area + leastSides[k] >= best) return;
    if (cake.area + 2 * cake.volumeLeft / cake.maxRadius >= best) return;

    // Feasibility pruning again: leave enough volume for the layers above.
    int room = cake.volumeLeft - leastVolume[k - 1];
    // Large layers first: they have fewer branches, and give a good `best` early.
    for (int r = cake.maxRadius; r >= k; r--) {
        int tops = k == layers ? r * r : 0; // Seen from above, all tops make one disc.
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
    Cake nothing = {layers, volume, widest, volume, 0}; // With radius 1, the height is the volume.
    if (volume >= leastVolume[layers]) build(nothing);
    cout << (best == NO_CAKE ? 0 : best) << '\n';
    return 0;
}
