//! An upper bound on the moves that empty a board, by beam search.

use gridkit::puzzles::tiles::SmallPile;
use gridkit::search::{Buckets, Queue};
use gridkit::store::{HashedSet, Visited};

use crate::bound::Bound;
use crate::{by_colour, groups};

/// The moves that a beam search needs: after each move it keeps only the boards with the
/// lowest evaluation, which counts the groups and the lower bound.
pub fn moves(start: SmallPile) -> u32 {
    let group_count = |board: SmallPile| groups(by_colour(board)).count() as u32;
    // The exact search grows exponentially with the groups, and the beam may grow with it.
    let width = 1 << (group_count(start) / 4);
    let (mut beam, mut queue, mut seen) = (vec![start], Buckets::default(), HashedSet::new(0));
    let mut moves = 0;
    while beam.iter().all(|board| !board.tiles().is_empty()) {
        moves += 1;
        queue.clear();
        seen.clear();
        for board in beam.drain(..) {
            for next in groups(by_colour(board)).map(|group| board.without(group)) {
                if seen.visit(next, moves) {
                    queue.push(group_count(next) + 2 * Bound::new(by_colour(next)).moves(), next);
                }
            }
        }
        beam.extend(std::iter::from_fn(|| queue.pop()).take(width));
    }
    moves
}
