//! A relaxation: a move may take a group of any range of columns, as if the others were not there.
//!
//! A *private* move takes part of one column. It commutes with moves in other columns, and with
//! moves below it whose colour is not also at or above it, so it can wait until it is needed.
//! Hence the search goes in *steps*: private moves in a range of columns, from the left and from
//! the bottom, and then a move that spans that range or empties its only column.

use crate::bound::{columns_with, Bound};
use crate::{by_colour, groups, Bitboard, Costs, Search, SmallPile};

pub const LAST_COLUMN: u64 = 0xff << 40;

/// An unfinished step. Its `range` of columns has grown as far as `column`.
struct Step {
    range: u64,
    column: u64,
    /// The cells of `column` from its last private move up, and the blocks before that move.
    above: u64,
    before: [Bitboard; 4],
    /// For each colour, the cells of `column` from which a block can fall to join the range.
    open: [u64; 4],
}

impl Search {
    /// Steps that start beyond `last`, where the step before ended, commute with it and failed.
    pub fn relaxed(&mut self, board: SmallPile, moves: u32, last: u64) -> bool {
        let bound = Bound::new(board);
        let has_failed = || self.too_few_relaxed.get(board).is_some_and(|known| moves <= !known);
        if bound.moves == 0 || bound.moves > moves || has_failed() {
            return bound.moves == 0;
        }
        let (before, occupied) = (by_colour(board), columns_with(board.tiles().0));
        let columns = (0..6).map(|back| last >> (8 * back) & occupied);
        let start = |at| Step { range: at, column: at, above: at, before, open: [at; 4] };
        let found = columns.filter(|&at| at != 0).any(|at| self.go(board, bound, moves, start(at)));
        if !found {
            self.too_few_relaxed.lower(board, !moves);
        }
        found
    }

    /// Ends the step here, or widens its range, or makes a private move.
    fn go(&mut self, board: SmallPile, bound: Bound, moves: u32, step: Step) -> bool {
        let Step { range, column, above, before, open } = step;
        let (blocks, stack) = (by_colour(board), board.tiles() & Bitboard(column));
        let may_take = |colour, part| part == blocks[colour] || bound.may_split(colour, moves);
        let (leftwards, next, mut onward) = (Bitboard((range - 1) & !range), column << 8, [0; 4]);
        for (colour, own) in blocks.into_iter().enumerate() {
            if before[colour].0 & above == 0 || own.0 & open[colour] == 0 {
                continue;
            }
            // The blocks to the right and the groups that reach `column` may yet join there.
            let mut chain = own - leftwards - Bitboard(range);
            for group in groups(own & Bitboard(range), stack) {
                chain |= group;
                let spans = columns_with(group.0) == range && (range != column || group == stack);
                let ends = spans && may_take(colour, group);
                if ends && self.relaxed(board.without(group), moves - 1, column) {
                    return true;
                }
            }
            let joins = ((chain & stack).first().0.wrapping_neg() << 8) & next;
            let goes_on = range & !columns_with(chain.0) == 0 && may_take(colour, chain);
            onward[colour] = if goes_on && own.0 & joins != 0 { joins } else { 0 };
        }
        let (range, before) = (range | next, blocks);
        let wider = Step { range, column: next, above: next, before, open: onward };
        if onward != [0; 4] && self.go(board, bound, moves, wider) {
            return true;
        }
        blocks.into_iter().enumerate().any(|(colour, own)| {
            groups(own & stack, Bitboard(above)).any(|run| {
                let stays_open = (0..4).any(|other| (blocks[other] - run).0 & open[other] != 0);
                stays_open && may_take(colour, run) && {
                    // The move just below does not commute if it joins `run` to more of its colour.
                    let lowest = run.first().0 >> u32::from((own & stack).first() != run.first());
                    let step = Step { above: column & !(lowest - 1), before, ..step };
                    let after = board.without(run);
                    let bound = Bound::new(after);
                    bound.moves < moves && self.go(after, bound, moves - 1, step)
                }
            })
        })
    }
}
