//! Beam search: a BFS that keeps only the positions of each layer with the lowest scores. A score
//! guesses how hard a position is to clear. It only orders the search, so it need not be admissible.

use crate::position::{Position, Push, CELLS};
use gridkit::pack::ones;

/// For variety, only one in so many positions of a layer may have the pusher on the same cell.
const FOR_EACH_ON_A_CELL: usize = 24;

/// What a pile adds to the score. No one choice suits all boards, so each search has its own.
pub struct Weights {
    /// By how many piles of its row and of its column it could be hit from.
    approaches: [[i32; 4]; 4],
    /// For each push that a tall pile needs.
    push: i32,
    cells: [i32; CELLS],
}

impl Weights {
    /// `random` gives a number below its argument, and `extra` is added to each cell's weight.
    pub fn new(extra: [i32; CELLS], mut random: impl FnMut(usize) -> i32) -> Self {
        let (eighths, noise) = (2 + random(7), 32 << random(4));
        let usual =
            [[3000, 2000, 700, 300], [2000, 100, 100, 50], [700, 100, 0, 0], [300, 50, 0, 0]];
        Weights {
            approaches: usual.map(|row| row.map(|weight| weight * eighths / 8)),
            push: 100 + random(700),
            cells: extra.map(|extra| extra - random(noise as usize) + noise / 2 - 86),
        }
    }
}

#[derive(Clone)]
struct Game<'a> {
    position: Position<'a>,
    /// The number of piles in each row, and in each column.
    counts: [[u8; 32]; 2],
    weights: &'a Weights,
    score: i32,
    /// Its last push, as an index into the history.
    last: Option<usize>,
}

struct Child {
    score: i32,
    parent: usize,
    push: Push,
}

/// How many piles of a line could hit the one `at` some place. Its neighbours leave no run-up.
#[inline(always)]
fn approaches(line: u32, count: u8, at: usize) -> usize {
    const ONES: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
    usize::from(count - ONES[(line >> (at - 1) & 7) as usize])
}

impl Game<'_> {
    /// A pile's approaches in its row, and in its column.
    #[inline(always)]
    fn approaches(&self, row: usize, column: usize) -> [usize; 2] {
        let Position { rows, columns, .. } = &self.position;
        [
            approaches(rows[row], self.counts[0][row], column),
            approaches(columns[column], self.counts[1][column], row),
        ]
    }

    #[inline(always)]
    fn score_of_pile(&self, pile: usize) -> i32 {
        let Position { rows, columns, heights, to_edge, .. } = &self.position;
        let (row, column) = (pile / 32 % 32, pile % 32);
        let [across, down] = self.approaches(row, column);
        let neighbours = (rows[row] >> column >> 1 & 1) + (columns[column] >> row >> 1 & 1);
        // A tall pile must be hit again, or pushed off the board.
        let pushes = i32::from(heights[pile].min(to_edge[pile]).min(5));
        self.weights.approaches[across.min(3)][down.min(3)]
            + 300 * neighbours as i32
            + self.weights.push * pushes * i32::from(heights[pile] > 1)
            + self.weights.cells[pile]
    }

    /// What a pile adds to the scores of the other piles, and of its row and column.
    #[inline(always)]
    fn score_around(&self, pile: usize) -> i32 {
        let (row, column) = (pile / 32 % 32, pile % 32);
        let (across, down) = (self.position.rows[row], self.position.columns[column]);
        // Piles that share few lines are easy to go between.
        let mut score = 500 * (i32::from(across == 1 << column) + i32::from(down == 1 << row))
            + 300 * ((across >> (column - 1) & 1) + (down >> (row - 1) & 1)) as i32;
        let weight = |a: usize, b: usize| self.weights.approaches[a.min(3)][b.min(3)];
        for other in ones(across & !(7 << (column - 1))) {
            let [a, b] = self.approaches(row, other % 32);
            score += weight(a, b) - weight(a - 1, b);
        }
        for other in ones(down & !(7 << (row - 1))) {
            let [a, b] = self.approaches(other % 32, column);
            score += weight(a, b) - weight(a, b - 1);
        }
        score
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, height: u16) {
        let change = u8::from(height > 0).wrapping_sub(u8::from(self.position.heights[cell] > 0));
        self.counts[0][cell / 32] = self.counts[0][cell / 32].wrapping_add(change);
        self.counts[1][cell % 32] = self.counts[1][cell % 32].wrapping_add(change);
        self.position.set(cell, height);
    }

    /// Lands blocks on a cell, and tells how much that adds to the score.
    fn land(&mut self, cell: usize, height: u16) -> i32 {
        let before = (self.position.heights[cell] > 0).then(|| self.score_of_pile(cell));
        self.set(cell, height);
        self.score_of_pile(cell) - before.unwrap_or_else(|| -self.score_around(cell))
    }
}

struct Step {
    push: Push,
    previous: Option<usize>,
}

fn trace(history: &[Step], last: Option<usize>) -> Vec<Push> {
    let steps = std::iter::successors(last, |&index| history[index].previous);
    let mut pushes: Vec<Push> = steps.map(|index| history[index].push).collect();
    pushes.reverse();
    pushes
}

/// A game that clears the board, or else the best of those that lasted longest.
pub fn beam_search(start: &Position, weights: &Weights, width: usize) -> Vec<Push> {
    let counts = [start.rows, start.columns].map(|lines| lines.map(|line| line.count_ones() as u8));
    let first = Game { position: start.clone(), counts, weights, score: 0, last: None };
    let mut games = vec![first; 2 * width];
    let (mut layer, mut next) = games.split_at_mut(width);
    let (mut size, mut history) = (1, Vec::new());
    let (mut children, mut legal) = (Vec::new(), Vec::new());
    loop {
        for (parent, game) in layer[..size].iter_mut().enumerate() {
            game.position.add_legal_pushes(&mut legal);
            for push in legal.drain(..) {
                // The pile stays for now: it stands for the pusher, who can approach the others.
                let (beyond, height) = (push.beyond(1), game.position.heights[push.beyond(1)]);
                let landing = game.position.landing(push);
                let change = landing.map_or(0, |new| game.land(beyond, new));
                if (0..4).fold(false, |any, way| any | game.position.run(push.pile, way).is_some())
                {
                    let score = game.score + change - game.score_of_pile(push.pile);
                    children.push(Child { score, parent, push });
                } else if game.position.piles().nth(1).is_none() {
                    return [trace(&history, game.last), vec![push]].concat();
                }
                if landing.is_some() {
                    game.set(beyond, height);
                }
            }
        }
        if children.is_empty() {
            return trace(&history, layer[0].last);
        }
        children.sort_unstable_by_key(|child| child.score);
        // The weights are partly random, so equal scores nearly always mean equal positions.
        children.dedup_by_key(|child| (child.score, child.push.pile));
        let mut on_cell = [0u16; CELLS];
        children.retain(|child| {
            on_cell[child.push.pile] += 1;
            usize::from(on_cell[child.push.pile]) <= 1 + width / FOR_EACH_ON_A_CELL
        });
        size = children.len().min(width);
        for (game, Child { score, parent, push }) in next.iter_mut().zip(children.drain(..)) {
            game.position.copy_from(&layer[parent].position);
            (game.counts, game.last) = (layer[parent].counts, layer[parent].last);
            if let Some(height) = game.position.landing(push) {
                game.set(push.beyond(1), height);
            }
            game.score = score - game.score_around(push.pile);
            game.set(push.pile, 0);
            game.position.pusher = push.pile;
            history.push(Step { push, previous: game.last.replace(history.len()) });
        }
        std::mem::swap(&mut layer, &mut next);
    }
}
