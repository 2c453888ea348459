// HDU 2259, Continuous Same Game (2): beam search. It finds a good game, not always the best.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int SIZE = 22; // Rows and columns count from 1, inside an empty frame.
const char EMPTY = 0;
int rows, cols;

struct Board {
    char block[SIZE][SIZE]; // By column, then by height above the floor.

    // Empties the group at (x, y), and returns its size. The depth is at most 400.
    int take(int x, int y, char colour) {
        if (block[x][y] != colour) return 0;
        block[x][y] = EMPTY;
        return 1 + take(x - 1, y, colour) + take(x + 1, y, colour) + take(x, y - 1, colour) +
               take(x, y + 1, colour);
    }

    // Blocks fall, and empty columns close up.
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
        return value > other.value; // The most promising first.
    }
};

// The evaluation function: the score, plus what the groups of the saved colour would score now.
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
        Game greedy = beamSearch(start, EMPTY, 1); // With this, we never lose to the greedy player.
        Game best = beamSearch(start, commonest, 400 / (rows * cols)); // Small boards are cheap.
        if (greedy.score > best.score) best = greedy;
        cout << best.moves.size() << '\n';
        for (size_t i = 0; i < best.moves.size(); i++)
            cout << rows - best.moves[i].y << ' ' << best.moves[i].x - 1 << '\n';
    }
    return 0;
}
