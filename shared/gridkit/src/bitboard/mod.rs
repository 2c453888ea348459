//! Sets of cells as machine words, so that a whole layer of a search moves in a few shifts.

mod rows;
mod small;

pub use rows::RowBoard;
pub use small::{Bitboard, Square};
