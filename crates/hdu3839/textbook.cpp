// HDU 3839, Ancient Messages: flood fill, to count the holes of each glyph.
// HDU 3839 Ancient Messages：用 Flood Fill 数每个字符里有几个洞。
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const char GLYPH_BY_HOLES[] = "WAKJSD";

enum Pixel { WHITE, BLACK, FILLED };

struct Cell {
    int row, col;
    Cell(int r, int c) : row(r), col(c) {}
};

int rows, cols;
vector<vector<Pixel> > image;

// Fills the region of `start`, and returns the pixels of the other colour that touch it.
// A region can have 40,000 pixels, so the stack is a vector and not recursion.
// 填充 start 所在的区域，返回与它相邻的异色像素。
// 一个区域可能有 40000 个像素，所以用 vector 当栈，不用递归。
vector<Cell> flood(Cell start) {
    Pixel colour = image[start.row][start.col];
    vector<Cell> pending(1, start), touching;
    image[start.row][start.col] = FILLED;
    while (!pending.empty()) {
        Cell cell = pending.back();
        pending.pop_back();
        for (int d = 0; d < 4; d++) {
            Cell to(cell.row + DR[d], cell.col + DC[d]);
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) continue;
            if (image[to.row][to.col] == colour) {
                image[to.row][to.col] = FILLED;
                pending.push_back(to);
            } else if (image[to.row][to.col] != FILLED) {
                touching.push_back(to);
            }
        }
    }
    return touching;
}

// The outside is filled already, so each white region that touches the glyph is a hole.
// 背景已经填过了，所以挨着这个字符的每块白色区域都是洞。
int countHoles(Cell glyph) {
    vector<Cell> touching = flood(glyph);
    int holes = 0;
    for (size_t i = 0; i < touching.size(); i++) {
        if (image[touching[i].row][touching[i].col] != WHITE) continue;
        flood(touching[i]);
        holes++;
    }
    return holes;
}

int main() {
    ios::sync_with_stdio(false);
    int height, width;
    for (int number = 1; cin >> height >> width && height > 0; number++) {
        // A white frame joins all of the outside into one region.
        // 外面加一圈白色，把背景连成一片。
        rows = height + 2;
        cols = 4 * width + 2;
        image.assign(rows, vector<Pixel>(cols, WHITE));
        for (int row = 1; row <= height; row++) {
            string line;
            cin >> line;
            for (int i = 0; i < width; i++) {
                int value = line[i] <= '9' ? line[i] - '0' : line[i] - 'a' + 10;
                for (int bit = 0; bit < 4; bit++)
                    if (value & (8 >> bit)) image[row][1 + 4 * i + bit] = BLACK;
            }
        }
        flood(Cell(0, 0));
        string glyphs;
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                if (image[row][col] == BLACK) glyphs += GLYPH_BY_HOLES[countHoles(Cell(row, col))];
        sort(glyphs.begin(), glyphs.end());
        cout << "Case " << number << ": " << glyphs << '\n';
    }
    return 0;
}
