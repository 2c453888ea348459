//! Searches that are one call, on any state that can be cloned, compared and hashed.

mod cost;
mod deepening;
mod index;
mod tree;
mod unweighted;
mod weighted;

pub use cost::{Cost, Successors};
pub use deepening::ida_star;
pub use tree::Distances;
pub use unweighted::{bfs, bfs_distances, bidirectional_bfs, bidirectional_bfs_within};
pub use weighted::{astar, dijkstra, dijkstra_distances};
