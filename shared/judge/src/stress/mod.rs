//! Generated inputs until one fails, which is then shrunk.

mod duel;
mod search;
mod shrink;

pub use duel::{Contest, Duel, Failure, Pairing, Round};
pub use search::{Found, Plan, Search, Tally, SEED_STRIDE};
pub use shrink::{shrink, Shrunk};
