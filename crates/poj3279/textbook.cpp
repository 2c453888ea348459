// POJ 3279, Fliptile: try every first row. Each row forces the next one.
// POJ 3279 Fliptile：枚举第一行，之后每一行都由上一行决定。
#include <iostream>
using namespace std;

const int MAX_SIZE = 15;

// Rows and columns count from 1. The frame of zeros round them saves all bounds tests.
// 行列从 1 开始。外围一圈 0，省去边界判断。
struct Plan {
    int press[MAX_SIZE + 2][MAX_SIZE + 2];
    int presses;
};

int rows, cols;
int black[MAX_SIZE + 2][MAX_SIZE + 2];

int isBlackAfter(const Plan& plan, int row, int col) {
    return black[row][col] ^ plan.press[row][col] ^ plan.press[row - 1][col] ^
           plan.press[row + 1][col] ^ plan.press[row][col - 1] ^ plan.press[row][col + 1];
}

Plan planFrom(int firstRow) {
    Plan plan = {{{0}}, 0};
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            // Column 1 is the highest bit, so counting up is dictionary order.
            // 第 1 列放在最高位，从小到大枚举就是字典序。
            if (row == 1) plan.press[row][col] = (firstRow >> (cols - col)) & 1;
            // Only this press can still change the tile above.
            // 上面那一格，现在只有按这里才能改变。
            else
                plan.press[row][col] = isBlackAfter(plan, row - 1, col);
            plan.presses += plan.press[row][col];
        }
    }
    return plan;
}

// All other rows are white already, by the way the plan was made.
// 按这种构造，除最后一行外都已经是白色。
bool clearsLastRow(const Plan& plan) {
    for (int col = 1; col <= cols; col++)
        if (isBlackAfter(plan, rows, col)) return false;
    return true;
}

int main() {
    cin >> rows >> cols;
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++) cin >> black[row][col];

    const int tooMany = rows * cols + 1;
    Plan best = {{{0}}, tooMany};
    for (int firstRow = 0; firstRow < (1 << cols); firstRow++) {
        Plan plan = planFrom(firstRow);
        // Strictly fewer: on a tie the earlier plan stays.
        // 必须严格更少：次数相同时保留字典序小的。
        if (clearsLastRow(plan) && plan.presses < best.presses) best = plan;
    }
    if (best.presses == tooMany) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int row = 1; row <= rows; row++)
        for (int col = 1; col <= cols; col++)
            cout << best.press[row][col] << (col < cols ? ' ' : '\n');
    return 0;
}
