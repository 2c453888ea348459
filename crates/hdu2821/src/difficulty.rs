//! A guess at how hard a position is to clear. It only orders the search, so it may be wrong.

use crate::position::{Pile, Place, Position, MAX_SIDE};

/// Piles that share few lines are easy to go between.
const FOR_A_LINE_IN_USE: u32 = 4;
/// By the number of cells from which a pile could be hit. With fewer than two it is a dead end.
const FOR_FEW_APPROACHES: [u32; 5] = [16, 16, 2, 2, 0];
const FOR_A_LINE_WITHOUT_APPROACH: u32 = 3;
/// By height. A tall pile has to be hit again, or pushed off the board.
const FOR_HEIGHT: [u32; 4] = [0, 0, 4, 7];

/// The cells of a row or a column on which the pusher may come to stand.
#[derive(Clone, Copy, Default)]
struct Line {
    cells: u32,
    count: u32,
}

impl Line {
    /// Adds a cell, and counts 1 if it is the first.
    fn add(&mut self, at: u8) -> u32 {
        self.cells |= 1 << at;
        self.count += 1;
        u32::from(self.count == 1)
    }

    /// How many of the cells leave a run-up to the pile `at`.
    fn approaches(self, at: u8) -> usize {
        let near = self.cells >> (at - 1);
        (self.count - 1 - (near & 1) - (near >> 2 & 1)) as usize
    }
}

pub fn difficulty(position: &Position) -> u32 {
    let [mut rows, mut columns] = [[Line::default(); MAX_SIDE + 1]; 2];
    let mut add = |Place { row, column }| {
        rows[usize::from(row)].add(column) + columns[usize::from(column)].add(row)
    };
    let lines_in_use: u32 = position.piles.iter().map(|pile| add(pile.place)).sum();
    add(position.pusher);
    let for_pile = |&Pile { place: Place { row, column }, height }: &Pile| {
        let across = rows[usize::from(row)].approaches(column);
        let along = columns[usize::from(column)].approaches(row);
        FOR_FEW_APPROACHES[(across + along).min(4)]
            + FOR_A_LINE_WITHOUT_APPROACH * u32::from(across.min(along) == 0)
            + FOR_HEIGHT[usize::from(height).min(3)]
    };
    FOR_A_LINE_IN_USE * lines_in_use + position.piles.iter().map(for_pile).sum::<u32>()
}
