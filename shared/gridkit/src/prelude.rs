//! All that a first program needs, in one line: `use gridkit::prelude::*;`.

pub use rustc_hash::{FxHashMap, FxHashSet};

pub use crate::grid::{Direction, Direction8, Grid, Point, UNREACHABLE};
pub use crate::io::{run, Cases, Input, Output, Result};
pub use crate::search::{astar, bfs, bidirectional_bfs, bidirectional_bfs_within, dijkstra};
pub use crate::search::{bfs_distances, dijkstra_distances, ida_star, Distances, Successors};
pub use crate::store::{Memo, WithData};

// The next step up: cells as one integer, bitmasks, and searches whose visited set is an array.
pub use crate::grid::Cell;
pub use crate::pack::{ones, Dense};
pub use crate::search::{Bfs, Dijkstra, Steps, WeightedSteps};
pub use crate::store::{DenseSet, DenseTable};
