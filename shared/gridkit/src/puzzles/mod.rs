//! The rules of puzzles that several problems share.

pub mod cube;
pub mod multiples;
pub mod snake;
pub mod tiles;
