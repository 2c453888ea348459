// HDU 4101, with recursive flood fills.
#include <cstdio>
#include <cstring>

const int DOWN[4] = {1, -1, 0, 0}, RIGHT[4] = {0, 0, 1, -1};
int rows, columns, cell[302][302];
bool isInner[302][302], isOuter[302][302], isOpen;
long long hits;

bool isOnBoard(int row, int column) {
    return row >= 1 && row <= rows && column >= 1 && column <= columns;
}

void fillFromTreasure(int row, int column) {
    if (!isOnBoard(row, column)) isOpen = true;
    if (!isOnBoard(row, column) || isInner[row][column]) return;
    isInner[row][column] = true;
    if (cell[row][column] > 0) return;
    for (int way = 0; way < 4; way++) fillFromTreasure(row + DOWN[way], column + RIGHT[way]);
}

void fillFromOutside(int row, int column) {
    if (row < 0 || row > rows + 1 || column < 0 || column > columns + 1) return;
    if (isOuter[row][column]) return;
    isOuter[row][column] = true;
    if (isOnBoard(row, column)) hits += cell[row][column] - isInner[row][column];
    if (isInner[row][column]) return;
    for (int way = 0; way < 4; way++) fillFromOutside(row + DOWN[way], column + RIGHT[way]);
}

int main() {
    while (scanf("%d%d", &rows, &columns) == 2) {
        memset(isInner, 0, sizeof isInner);
        memset(isOuter, 0, sizeof isOuter);
        int treasureRow = 0, treasureColumn = 0;
        for (int row = 1; row <= rows; row++)
            for (int column = 1; column <= columns; column++) {
                if (scanf("%d", &cell[row][column]) != 1) return 0;
                if (cell[row][column] == -1) treasureRow = row, treasureColumn = column;
            }
        isOpen = false;
        hits = 0;
        fillFromTreasure(treasureRow, treasureColumn);
        if (isOpen) hits = 1;
        else fillFromOutside(0, 0);
        puts(hits % 2 ? "Ali Win" : "Baba Win");
    }
}
