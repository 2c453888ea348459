//! Sets of cells as machine words, so that a whole layer of a search moves in a few shifts.
//!
//! | Board | Size | Suits |
//! |---|---|---|
//! | [`Bitboard`] | Up to 8 x 8, in one word | A part of a state |
//! | [`RowBoard`] | Up to 32 columns, with a word for each row | A BFS, one layer at a time |
//! | [`WideBoard`] | Any | Flood fills of a large picture |

mod nesting;
mod rows;
mod small;
mod wide;

pub use nesting::{Nesting, Region};
pub use rows::RowBoard;
pub use small::{Bitboard, Square};
pub use wide::WideBoard;
