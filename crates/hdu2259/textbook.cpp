// HDU 2259, Continuous Same Game (2): beam search. It finds a good game, not always the best.
// HDU 2259 Continuous Same Game (2)：集束搜索。能找到不错的解，但不保证最优。
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Rows and columns count from 1, inside an empty frame.
// 行列从 1 开始，外围留一圈空格。
const int SIZE = 22;
const char EMPTY = 0;
int rows, cols;

struct Board {
    // By column, then by height above the floor.
    // 先列后高度，高度从底部算起。
    char block[SIZE][SIZE];

    // Empties the group at (x, y), and returns its size. The depth is at most 400.
    // 消掉 (x, y) 所在的连通块，返回大小。递归最多 400 层。
    int take(int x, int y, char colour) {
        if (block[x][y] != colour) return 0;
        block[x][y] = EMPTY;
        return 1 + take(x - 1, y, colour) + take(x + 1, y, colour) + take(x, y - 1, colour) +
               take(x, y + 1, colour);
    }

    // Blocks fall, and empty columns close up.
    // 方块下落，空列左移合拢。
    void settle() {
        Board settled = {{{EMPTY}}};
        for (int x = 1, to = 1; x <= cols; x++) {
            remove_copy(block[x] + 1, block[x] + rows + 1, settled.block[to] + 1, EMPTY);
            if (settled.block[to][1] != EMPTY) to++;
        }
        *this = settled;
    }
};

struct Move {
    int x, y;
};

struct Game {
    Board board;
    vector<Move> moves;
    int score, value;

    bool operator<(const Game& other) const {
        return value > other.value; // The most promising first. // 最有希望的排在前面。
    }
};

// The evaluation function: the score, plus what the groups of the saved colour would score now.
// 估价函数：当前得分，加上攒着的那种颜色现在消掉能得的分。
int evaluate(const Game& game, char saved) {
    Board rest = game.board;
    int value = game.score;
    for (int x = 1; saved != EMPTY && x <= cols; x++) {
        for (int y = 1; y <= rows; y++) {
            int k = rest.take(x, y, saved);
            value += k * (k - 1);
        }
    }
    return value;
}

// Adds a game for each group but those of the colour `kept`, in reading order.
// 从上到下、从左到右，对颜色不是 kept 的每个连通块各生成一个后继。
void expand(const Game& game, char saved, char kept, vector<Game>& layer) {
    Board untried = game.board;
    for (int y = rows; y >= 1; y--) {
        for (int x = 1; x <= cols; x++) {
            char colour = untried.block[x][y];
            if (colour == EMPTY || colour == kept || untried.take(x, y, colour) < 2) continue;
            Game child = game;
            int k = child.board.take(x, y, colour);
            child.board.settle();
            Move chosen = {x, y};
            child.moves.push_back(chosen);
            child.score += k * (k - 1);
            child.value = evaluate(child, saved);
            layer.push_back(child);
        }
    }
}

Game beamSearch(const Game& start, char saved, size_t width) {
    Game best = start;
    for (vector<Game> beam(1, start); !beam.empty();) {
        vector<Game> layer;
        for (size_t i = 0; i < beam.size(); i++) {
            if (beam[i].score > best.score) best = beam[i];
            size_t before = layer.size();
            expand(beam[i], saved, saved, layer);
            // The saved colour is played only when nothing else can be.
            // 没有别的可消时，才消攒着的颜色。
            if (layer.size() == before) expand(beam[i], saved, EMPTY, layer);
        }
        stable_sort(layer.begin(), layer.end());
        beam.assign(layer.begin(), layer.begin() + min(width, layer.size()));
    }
    return best;
}

int main() {
    while (cin >> rows >> cols) {
        Game start = Game();
        int blocks[5] = {0};
        for (int y = rows; y >= 1; y--) {
            for (int x = 1; x <= cols; x++) {
                cin >> start.board.block[x][y];
                blocks[start.board.block[x][y] - '1']++;
            }
        }
        char commonest = (char)('1' + (max_element(blocks, blocks + 5) - blocks));
        // With this, we never lose to the greedy player.
        // 有了这一步，就不会比贪心差。
        Game greedy = beamSearch(start, EMPTY, 1);
        // Small boards are cheap.
        // 棋盘小，就可以搜得宽一些。
        Game best = beamSearch(start, commonest, 400 / (rows * cols));
        if (greedy.score > best.score) best = greedy;
        cout << best.moves.size() << '\n';
        for (size_t i = 0; i < best.moves.size(); i++)
            cout << rows - best.moves[i].y << ' ' << best.moves[i].x - 1 << '\n';
    }
    return 0;
}
