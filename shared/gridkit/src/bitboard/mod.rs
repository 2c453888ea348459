//! Sets of cells as machine words, so that a whole layer of a search moves in a few shifts.

mod small;

pub use small::{Bitboard, Square};
