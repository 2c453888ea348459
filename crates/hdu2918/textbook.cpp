// HDU 2918, Tobo or not Tobo: one BFS from the goal, into an array of Cantor ranks, for all cases.
// HDU 2918 Tobo or not Tobo：从目标状态做一次 BFS 打表，用康托展开作下标，所有询问共用。
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

// The cells of each dial, clockwise.
// 每个旋钮周围的 4 个格子，按顺时针排列。
const int DIAL[4][4] = {{0, 1, 4, 3}, {1, 2, 5, 4}, {3, 4, 7, 6}, {4, 5, 8, 7}};

struct Board {
    char tile[9];
};

// By rank: the distance from the goal, or -1.
// 每个排列到目标的步数，-1 表示未访问。
signed char turns[362880];

// The number of boards that come before this one in dictionary order.
// 康托展开：字典序比它小的排列个数。
int cantorRank(const Board& board) {
    int result = 0;
    for (int i = 0; i < 9; i++) {
        result *= 9 - i;
        for (int j = i + 1; j < 9; j++) result += board.tile[j] < board.tile[i];
    }
    return result;
}

// Every turn can be undone, so the distance from the goal is also the distance to it.
// 每步都可逆，所以从目标出发的距离就是到目标的距离。
void fillTable() {
    memset(turns, -1, sizeof turns);
    Board goal = {{1, 2, 3, 4, 5, 6, 7, 8, 9}};
    turns[cantorRank(goal)] = 0;
    queue<Board> frontier;
    for (frontier.push(goal); !frontier.empty(); frontier.pop()) {
        Board now = frontier.front();
        int soFar = turns[cantorRank(now)];
        for (int dial = 0; dial < 4; dial++) {
            // Three quarters clockwise is one quarter anticlockwise.
            // 顺时针转 3 次就是逆时针转 1 次。
            for (int quarters = 1; quarters <= 3; quarters += 2) {
                Board to = now;
                for (int k = 0; k < 4; k++)
                    to.tile[DIAL[dial][(k + quarters) % 4]] = now.tile[DIAL[dial][k]];
                signed char& known = turns[cantorRank(to)];
                if (known != -1) continue;
                known = soFar + 1;
                frontier.push(to);
            }
        }
    }
}

int main() {
    fillTable();
    char line[11];
    for (int number = 1; scanf("%s", line) == 1 && line[1] != '0'; number++) {
        Board board;
        memcpy(board.tile, line + 1, 9);
        int fewest = turns[cantorRank(board)];
        printf("%d. %d\n", number, fewest <= line[0] - '0' ? fewest : -1);
    }
    return 0;
}
