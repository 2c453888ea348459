//! The maze as a weighted graph. Its vertices are the *stops*: the start, the exit, keys and doors.

use gridkit::graph::{Edge, Graph};
use gridkit::grid::{Cell, Grid};
use gridkit::pack::{ones, Dense};

pub struct Stops {
    /// Each stop's mark. The start is stop 0.
    pub marks: Vec<u8>,
    /// The shortest walks between stops that pass no other stop.
    pub walks: Graph,
    pub longest_walk: usize,
}

impl Stops {
    pub fn of(map: &Grid<u8>, start: Cell) -> Self {
        let mut cells = vec![start];
        cells.extend(map.cells().filter(|&cell| map[cell] >= b'A'));
        let edges = if cells.len() <= u32::BITS as usize {
            walks_between(map, &cells)
        } else {
            // So many stops could have more walks than the maze has steps. Then every cell is one.
            cells.extend(map.find_all(b'.'));
            steps_between(map, &cells)
        };
        Stops {
            marks: cells.iter().map(|&cell| map[cell]).collect(),
            walks: Graph::new(cells.len(), edges.iter().copied()),
            longest_walk: edges.last().map_or(0, |edge| edge.length as usize),
        }
    }
}

fn steps_between(map: &Grid<u8>, cells: &[Cell]) -> Vec<Edge> {
    let (mut numbers, mut edges) = (map.map(|_| None), Vec::with_capacity(4 * cells.len()));
    for (&cell, from) in cells.iter().zip(0..) {
        numbers[cell] = Some(from);
        for to in map.neighbours(cell).into_iter().filter_map(|beside| numbers[beside]) {
            edges.extend([Edge { from, to, length: 1 }, Edge { from: to, to: from, length: 1 }]);
        }
    }
    edges
}

/// A BFS from all stops at once: each cell has a bit for each stop. The shortest walks come first.
fn walks_between(map: &Grid<u8>, cells: &[Cell]) -> Vec<Edge> {
    let (size, stride) = (map.index_count(), map.width() + 2);
    let is_open = |index| map[Cell::from_index(index)] != b'*';
    let mut unseen: Vec<u32> = (0..size).map(|at| u32::from(is_open(at)).wrapping_neg()).collect();
    let (mut layer, mut next, mut edges) = (vec![0; size], vec![0; size], Vec::new());
    for (stop, cell) in cells.iter().enumerate() {
        (layer[cell.index()], unseen[cell.index()]) = (1 << stop, !(1 << stop));
    }
    let (inner, mut length, mut any) = (size - 2 * stride, 0, 1);
    while any != 0 {
        let [north, west, east, south] =
            [0, stride - 1, stride + 1, 2 * stride].map(|first| &layer[first..][..inner]);
        let (unseen, new) = (&mut unseen[stride..][..inner], &mut next[stride..][..inner]);
        (length, any) = (length + 1, 0);
        for at in 0..inner {
            new[at] = (north[at] | west[at] | east[at] | south[at]) & unseen[at];
            unseen[at] ^= new[at];
            any |= new[at];
        }
        for (cell, to) in cells.iter().zip(0..).skip(1) {
            for from in ones(std::mem::take(&mut next[cell.index()])) {
                edges.push(Edge { from: from as u32, to, length });
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    edges
}
