//! Rectangular boards, their cells and directions.
//!
//! A [`Grid`] has a border round it, so no move needs a bounds test: it only meets the border's
//! value. Index it by [`Point`], a row and a column. Where speed matters, index it by [`Cell`],
//! which is one integer, so that a step is one addition.

mod board;
mod by_point;
mod direction;
mod direction8;
mod flood;
mod point;
mod reading;
mod tours;

pub use board::{index_count, Cell, Grid};
pub use direction::Direction;
pub use direction8::Direction8;
pub use flood::{Regions, UNREACHABLE};
pub use point::Point;
pub use tours::{Legs, Tours, MAX_STOPS};
