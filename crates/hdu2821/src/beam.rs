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
        let eighths = 2 + random(7);
        let usual =
            [[3000, 2000, 700, 300], [2000, 100, 100, 50], [700, 100, 0, 0], [300, 50, 0, 0]];
        Weights {
            approaches: usual.map(|row| row.map(|weight| weight * eighths / 8)),
            push: 100 + random(700),
            cells: extra.map(|extra| extra - random(32) - 70),
        }
    }
}

#[derive(Clone)]
struct Game<'a> {
    position: Position<'a>,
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

impl Game<'_> {
    #[inline(always)]
    fn score_of_pile(&self, pile: usize) -> i32 {
        let Position { rows, columns, heights, to_edge, .. } = &self.position;
        let (row, column) = (pile / 32, pile % 32);
        // The pile itself and its two neighbours leave no run-up.
        let approaches =
            |line: u32, at: usize| (line & !(7 << (at - 1))).count_ones().min(3) as usize;
        let neighbours = (rows[row] >> column >> 1 & 1) + (columns[column] >> row >> 1 & 1);
        // A tall pile must be hit again, or pushed off the board.
        let pushes = i32::from(heights[pile].min(to_edge[pile]).min(5));
        self.weights.approaches[approaches(rows[row], column)][approaches(columns[column], row)]
            + 300 * neighbours as i32
            + self.weights.push * pushes * i32::from(heights[pile] > 1)
            + self.weights.cells[pile]
    }

    /// The score of the row and the column of `cell`: all that a change of that cell can affect.
    fn score_of_cross(&self, cell: usize) -> i32 {
        let (row, column) = (cell / 32, cell % 32);
        let (across, down) = (self.position.rows[row], self.position.columns[column]);
        // Piles that share few lines are easy to go between.
        500 * (i32::from(across != 0) + i32::from(down != 0))
            + ones(across).map(|c| self.score_of_pile(32 * row + c)).sum::<i32>()
            + ones(down & !(1 << row)).map(|r| self.score_of_pile(32 * r + column)).sum::<i32>()
    }

    /// Sets a cell's height, and tells how much that adds to the score.
    fn change(&mut self, cell: usize, height: u16) -> i32 {
        let before = self.score_of_cross(cell);
        self.position.set(cell, height);
        self.score_of_cross(cell) - before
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
    let mut layer = vec![Game { position: start.clone(), weights, score: 0, last: None }];
    let (mut next, mut history) = (Vec::with_capacity(width), Vec::new());
    let (mut children, mut legal) = (Vec::new(), Vec::new());
    loop {
        for (parent, game) in layer.iter_mut().enumerate() {
            game.position.add_legal_pushes(&mut legal);
            for push in legal.drain(..) {
                // The pile stays for now: it stands for the pusher, who can approach the others.
                let (beyond, height) = (push.beyond(1), game.position.heights[push.beyond(1)]);
                let change = game.position.landing(push).map_or(0, |new| game.change(beyond, new));
                if (0..4).any(|way| game.position.run(push.pile, way).is_some()) {
                    let score = game.score + change - game.score_of_pile(push.pile);
                    children.push(Child { score, parent, push });
                } else if game.position.piles().nth(1).is_none() {
                    return [trace(&history, game.last), vec![push]].concat();
                }
                game.position.set(beyond, height);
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
        for (index, Child { score, parent, push }) in children.drain(..).take(width).enumerate() {
            next.extend_from_slice(&layer[parent..=parent]);
            let game = &mut next[index];
            if let Some(height) = game.position.landing(push) {
                game.position.set(push.beyond(1), height);
            }
            game.score = score + game.score_of_pile(push.pile) + game.change(push.pile, 0);
            game.position.pusher = push.pile;
            history.push(Step { push, previous: game.last.replace(history.len()) });
        }
        std::mem::swap(&mut layer, &mut next);
        next.clear();
    }
}
