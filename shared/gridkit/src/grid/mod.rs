//! Rectangular boards, their cells and directions.
//!
//! A [`Grid`] is stored flat with a border round it, so a [`Cell`] is one integer, a step is one
//! addition, and no move needs a bounds test: it only meets the border's value.

mod board;
mod direction;
mod flood;
mod point;
mod tours;

pub use board::{index_count, Cell, Grid};
pub use direction::Direction;
pub use flood::{Regions, UNREACHABLE};
pub use point::Point;
pub use tours::{Legs, Tours, MAX_STOPS};
