//! A position, what a push does to it, and its score: a guess at how hard it is to clear. The score
//! only orders the search, so it need not be admissible.

use gridkit::pack::ones;

pub const CLEARED: i32 = i32::MIN;
/// A cell is `32 * row + column`. Both count from 1, which leaves a border around the board.
pub const CELLS: usize = 32 * 32;
/// A pile's score, by how many cells of its row and of its column it could be hit from.
const FOR_APPROACHES: [[i32; 4]; 4] =
    [[3500, 1500, 500, 400], [1500, 200, 100, 50], [500, 100, 10, 0], [400, 50, 0, 0]];

/// The cell some `steps` on. The ways 0 to 3 are up, right, down and left.
pub fn step(cell: usize, way: usize, steps: isize) -> usize {
    cell.wrapping_add_signed([-32, 1, 32, -1][way] * steps)
}

pub struct Board {
    /// The most pushes that a pile needs to leave the board from each cell; 0 on the border.
    pub to_edge: [u16; CELLS],
    /// What a pile on each cell adds to the score.
    pub weights: [i32; CELLS],
}

#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    pub score: i32,
    /// 0 before the first push.
    pub pusher: usize,
    /// Bitmasks of the piles and the pusher: bit c of `lines[r]` and bit r of `lines[32 + c]` both
    /// stand for row r, column c. `counts` has the number of bits in each.
    lines: [u32; 64],
    counts: [u8; 64],
    pub heights: [u16; CELLS],
}

impl Position {
    pub fn new(heights: [u16; CELLS]) -> Self {
        let mut new = Position { score: 0, pusher: 0, lines: [0; 64], counts: [0; 64], heights };
        (0..CELLS).filter(|&cell| heights[cell] > 0).for_each(|cell| new.toggle(cell));
        new
    }

    fn score_of_pile(&self, row: usize, column: usize) -> i32 {
        // The pile itself and its two neighbours leave no run-up.
        let approaches = |line: usize, at: usize| {
            let near = self.lines[line % 64] >> (at - 1);
            (u32::from(self.counts[line % 64]) - 1 - (near & 1) - (near >> 2 & 1)).min(3) as usize
        };
        FOR_APPROACHES[approaches(row, column)][approaches(32 + column, row)]
    }

    /// The score of the row and the column of `cell`: all that `toggle` can change.
    fn score_of_cross(&self, cell: usize) -> i32 {
        let (row, column) = (cell / 32 % 32, cell % 32);
        let (across, down) = (self.lines[row], self.lines[32 + column]);
        // Piles that share few lines are easy to go between.
        250 * (i32::from(across != 0) + i32::from(down != 0))
            + ones(across).map(|c| self.score_of_pile(row, c)).sum::<i32>()
            + ones(down & !(1 << row)).map(|r| self.score_of_pile(r, column)).sum::<i32>()
    }

    /// Adds `cell` to the bitmasks, or takes it out.
    pub fn toggle(&mut self, cell: usize) {
        self.score -= self.score_of_cross(cell);
        for (line, at) in [(cell / 32, cell % 32), (32 + cell % 32, cell / 32)] {
            self.lines[line] ^= 1 << at;
            self.counts[line] = self.counts[line] + 2 * (self.lines[line] >> at & 1) as u8 - 1;
        }
        self.score += self.score_of_cross(cell);
    }

    /// The pile that the pusher's run hits, if that is legal.
    pub fn target(&self, way: usize) -> Option<usize> {
        let (row, column) = (self.pusher / 32 % 32, self.pusher % 32);
        let gap = match way {
            0 => (self.lines[32 + column] << (32 - row)).leading_zeros(),
            1 => (self.lines[row] >> (column + 1)).trailing_zeros(),
            2 => (self.lines[32 + column] >> (row + 1)).trailing_zeros(),
            _ => (self.lines[row] << (32 - column)).leading_zeros(),
        } as isize;
        (1..32).contains(&gap).then(|| step(self.pusher, way, gap + 1))
    }

    /// A tall pile scores more, since it must be hit again or pushed off the board.
    fn set_height(&mut self, board: &Board, cell: usize, height: u16) {
        let score = |height: u16| {
            let pushes = usize::from(height.min(board.to_edge[cell]).min(7));
            let tall = [0, 400, 600, 900, 1000, 1100, 1200, 1300][pushes];
            i32::from(height > 0) * board.weights[cell] + i32::from(height > 1) * tall
        };
        self.score += score(height) - score(std::mem::replace(&mut self.heights[cell], height));
    }

    /// Hits `pile`. The pusher must have been toggled out of the bitmasks; he takes the pile's bits.
    pub fn push(&mut self, board: &Board, pile: usize, way: usize) {
        let (rest, beyond) = (self.heights[pile] - 1, step(pile, way, 1));
        self.set_height(board, pile, 0);
        self.pusher = pile;
        if rest > 0 && board.to_edge[beyond] > 0 {
            if self.heights[beyond] == 0 {
                self.toggle(beyond);
            }
            self.set_height(board, beyond, self.heights[beyond] + rest);
        }
    }

    /// The score after a push, which is taken back: `CLEARED` for a win, and `None` for a dead end.
    pub fn try_push(&mut self, board: &Board, pile: usize, way: usize) -> Option<i32> {
        let beyond = step(pile, way, 1);
        let before = (self.score, self.heights[pile], self.heights[beyond], self.pusher);
        self.push(board, pile, way);
        let can_go_on = (0..4).any(|way| self.target(way).is_some());
        let is_cleared = !can_go_on && self.counts.map(u32::from).iter().sum::<u32>() == 2;
        let score = can_go_on.then(|| self.score - self.score_of_pile(pile / 32, pile % 32));
        if before.2 == 0 && self.heights[beyond] > 0 {
            self.toggle(beyond);
        }
        (self.score, self.heights[pile], self.heights[beyond], self.pusher) = before;
        score.or(is_cleared.then_some(CLEARED))
    }
}
