//! Whether the moves of a relaxed game can be made in the real one, in any order.

use gridkit::store::{HashedSet, Visited};
use gridkit::{bitboard::Bitboard, puzzles::tiles::SmallPile};

use crate::board::{all_groups, by_colour};

/// A pile, and the cells that its blocks had at the start.
#[derive(Clone, Copy)]
struct Position {
    pile: SmallPile,
    origins: Bitboard,
}

impl Position {
    /// Blocks never pass each other, so the nth block of the pile is the nth of the origins.
    fn without(self, cells: Bitboard) -> Self {
        let blocks = self.pile.tiles().squares().zip(self.origins.squares());
        let taken = blocks.filter(|&(now, _)| cells.contains(now));
        let origins = taken.fold(self.origins, |rest, (_, origin)| rest - origin.alone());
        Position { pile: self.pile.without(cells), origins }
    }
}

pub fn can_be_played(start: SmallPile, path: &[Bitboard]) -> bool {
    let start = Position { pile: start, origins: start.tiles() };
    let (mut position, mut plan) = (start, Vec::new());
    for &cells in path {
        let next = position.without(cells);
        plan.push(position.origins - next.origins);
        position = next;
    }
    let (mut stack, mut seen) = (vec![start], HashedSet::new(0));
    while let Some(position) = stack.pop() {
        if position.origins.is_empty() {
            return true;
        }
        for next in all_groups(by_colour(position.pile)).map(|group| position.without(group)) {
            if plan.contains(&(position.origins - next.origins)) && seen.visit(next.origins, 0) {
                stack.push(next);
            }
        }
    }
    false
}
