//! Grids, packed states and fast state-space searches for competitive programming.
//!
//! A solver reads its cases with [`io`], models a position as a small `Copy` value, picks a
//! [`store`] for the positions seen, and hands its moves to a [`search`].
//!
//! ```
//! use gridkit::grid::Grid;
//! use gridkit::io::Input;
//! use gridkit::search::{Bfs, Steps};
//! use gridkit::store::DenseSet;
//!
//! let mut input = Input::from_text("S.#\n#..\n##G\n");
//! let maze = Grid::read(&mut input, 3, 3, "SG.#", b'#')?;
//! let start = maze.find_one(b'S', &input)?;
//!
//! let steps = Bfs::new(DenseSet::new(maze.index_count())).distance(
//!     [start],
//!     |cell, next| {
//!         for neighbour in maze.neighbours(cell) {
//!             next.push_if(maze[neighbour] != b'#', neighbour);
//!         }
//!     },
//!     |cell| maze[cell] == b'G',
//! );
//! assert_eq!(steps, Some(4));
//! # Ok::<(), gridkit::io::Error>(())
//! ```

#![warn(missing_docs)]

pub mod bitboard;
pub mod cube;
pub mod graph;
pub mod grid;
pub mod io;
pub mod multiples;
pub mod pack;
pub mod permutation;
pub mod search;
pub mod snake;
pub mod store;
pub mod tiles;
mod words;
pub mod xor;

/// Compiles the README's example with the other doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
