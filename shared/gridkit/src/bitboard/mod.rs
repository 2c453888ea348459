//! Sets of cells as machine words, so that a whole layer of a search moves in a few shifts.

mod nesting;
mod rows;
mod small;
mod wide;

pub use nesting::{Nesting, Region};
pub use rows::RowBoard;
pub use small::{Bitboard, Square};
pub use wide::WideBoard;
