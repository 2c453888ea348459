// HDU 4127, Flood-it!: IDA* over sets of cells.
// HDU 4127 Flood-it!：IDA*，状态是已连成一片的格子集合。
#include <cstdio>

// Bit 8 * row + column stands for a cell.
// 第 8 * 行 + 列 位表示一个格子。
typedef unsigned long long Cells;

const Cells FIRST_COLUMN = 0x0101010101010101ULL;

Cells ofColour[6];

// The cells, and those that share a side with them. The masks keep a row from wrapping round.
// 这些格子连同它们的四邻格。用掩码防止从一行的末尾绕到下一行。
Cells withNeighbours(Cells cells) {
    return cells | cells << 8 | cells >> 8 | (cells << 1 & ~FIRST_COLUMN) |
           (cells & ~FIRST_COLUMN) >> 1;
}

// Flood fill: the flooded region after it absorbs the patches of one colour that are beside it.
// Flood Fill：把相邻的、这种颜色的色块全部并进来。
Cells absorb(Cells flooded, int colour) {
    while (true) {
        Cells larger = flooded | (withNeighbours(flooded) & ofColour[colour]);
        if (larger == flooded) return flooded;
        flooded = larger;
    }
}

bool canFlood(Cells flooded, int movesLeft) {
    // The heuristic: a move absorbs cells of only one colour.
    // 估价函数取剩余颜色数：一步只能并入一种颜色。
    int coloursLeft = 0;
    for (int colour = 0; colour < 6; colour++) coloursLeft += (ofColour[colour] & ~flooded) != 0;
    if (coloursLeft == 0) return true;
    if (coloursLeft > movesLeft) return false;
    for (int colour = 0; colour < 6; colour++) {
        Cells after = absorb(flooded, colour);
        // A move that absorbs nothing would leave the state as it is.
        // 剪枝：什么都并不进来的一步不用走。
        if (after != flooded && canFlood(after, movesLeft - 1)) return true;
    }
    return false;
}

int main() {
    int side;
    while (scanf("%d", &side) == 1 && side != 0) {
        int first = 0, colour;
        for (colour = 0; colour < 6; colour++) ofColour[colour] = 0;
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                scanf("%d", &colour);
                ofColour[colour] |= 1ULL << (8 * row + col);
                if (row == 0 && col == 0) first = colour;
            }
        }
        int limit = 0;
        while (!canFlood(absorb(1, first), limit)) limit++;
        printf("%d\n", limit);
    }
    return 0;
}
