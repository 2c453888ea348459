//! The evaluation function: a guess at how hard a board is to clear. It only orders the search and
//! prunes nothing, so it need not be admissible.

use crate::play::{Pile, Place, Play, STRIDE};

/// Piles that share few lines are easy to go between.
const FOR_A_LINE_IN_USE: u32 = 4;
/// By the number of cells from which a pile could be hit. With fewer than two it is a dead end.
const FOR_FEW_APPROACHES: [u8; 4] = [32, 16, 2, 1];
const FOR_A_LINE_WITHOUT_APPROACH: u8 = 3;
/// By height. A tall pile has to be hit again, or pushed off the board.
const FOR_HEIGHT: [u32; 4] = [0, 0, 6, 9];

/// By the approaches in a pile's row, and those in its column.
static FOR_APPROACHES: [[u8; STRIDE]; STRIDE] = {
    let (mut table, mut index) = ([[0; STRIDE]; STRIDE], 0);
    while index < STRIDE * STRIDE {
        let (in_row, in_column) = (index / STRIDE, index % STRIDE);
        if in_row + in_column < FOR_FEW_APPROACHES.len() {
            table[in_row][in_column] = FOR_FEW_APPROACHES[in_row + in_column];
        }
        if in_row == 0 || in_column == 0 {
            table[in_row][in_column] += FOR_A_LINE_WITHOUT_APPROACH;
        }
        index += 1;
    }
    table
};

/// The cells of a row or a column on which the pusher may come to stand: a bit for each, and above
/// those their number.
///
/// ```text
/// bit  63 .. 32 | 31 .. 0
///      how many | bit i for the cell i of the line
/// ```
#[derive(Clone, Copy)]
struct Line(u64);

impl Line {
    fn add(&mut self, at: usize) {
        self.0 += 1 << STRIDE | 1 << at;
    }

    /// How many of the cells leave a run-up to the pile `at`.
    fn approaches(self, at: usize) -> usize {
        let near = self.0 << 1 >> at;
        ((self.0 >> STRIDE) - 1 - (near & 1) - (near >> 2 & 1)) as usize % STRIDE
    }
}

pub fn evaluate(play: &Play) -> u32 {
    let (mut rows, mut columns) = ([Line(0); STRIDE], [Line(0); STRIDE]);
    let mut add = |place: Place| {
        rows[place.row()].add(place.column());
        columns[place.column()].add(place.row());
        1 << STRIDE << place.row() | 1 << place.column()
    };
    let lines_in_use: u64 = play.piles.iter().fold(0, |lines, pile| lines | add(pile.place));
    add(play.pusher);
    let for_pile = |&Pile { place, height }: &Pile| {
        let in_row = rows[place.row()].approaches(place.column());
        let in_column = columns[place.column()].approaches(place.row());
        u32::from(FOR_APPROACHES[in_row][in_column]) + FOR_HEIGHT[usize::from(height).min(3)]
    };
    FOR_A_LINE_IN_USE * lines_in_use.count_ones() + play.piles.iter().map(for_pile).sum::<u32>()
}
