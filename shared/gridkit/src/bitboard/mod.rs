//! Sets of cells as machine words, so that a whole layer of a search moves in a few shifts.
//!
//! | Board | Size |
//! |---|---|
//! | [`Bitboard`] | Up to 8 x 8, in one word |
//! | [`RowBoard`] | Up to 32 columns, with a word for each row |
//! | [`WideBoard`] | Any |
//!
//! All three have these operations under the same names. A [`Bitboard`] takes a [`Square`] where
//! the others take a [`Point`](crate::grid::Point).
//!
//! | Operation | Name |
//! |---|---|
//! | From a grid | `of` |
//! | One cell | `contains`, `insert`, `remove` |
//! | The whole set | `count`, `is_empty`, `points` |
//! | Union, intersection, difference | `\|`, `&`, `-` |
//! | One step of a BFS, and all its steps | `with_neighbours`, `flood` |

mod nesting;
mod rows;
mod small;
mod square;
mod wide;

pub use nesting::{Nesting, Region};
pub use rows::RowBoard;
pub use small::Bitboard;
pub use square::Square;
pub use wide::WideBoard;
