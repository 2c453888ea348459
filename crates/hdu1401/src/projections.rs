//! The pattern database: distances in the game projected onto one axis, where pieces may share a
//! line.
//!
//! A projection has three bits for each piece, with its line from 0 to 7:
//!
//! ```text
//! bit    11 10 9 | 8 7 6 | 5 4 3 | 2 1 0
//! piece     3    |   2   |   1   |   0
//! ```

use gridkit::pack::Field;
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

pub const PIECE_COUNT: usize = 4;
const LINE_COUNT: usize = 8;
const LINE_BITS: u32 = 3;
const PROJECTION_COUNT: usize = 1 << (LINE_BITS as usize * PIECE_COUNT);

/// The row of each piece, or the column of each.
#[derive(Clone, Copy, Default)]
pub struct Projection(u16);

impl Projection {
    pub fn line(self, piece: usize) -> usize {
        Field::element(piece, LINE_BITS).get(self.0.into()) as usize
    }

    pub fn with(self, piece: usize, line: usize) -> Self {
        Projection(Field::element(piece, LINE_BITS).with(self.0.into(), line as u32) as u16)
    }

    fn moves(self, mut offer: impl FnMut(Projection)) {
        let has_piece = |line: usize| (0..PIECE_COUNT).any(|piece| self.line(piece) == line);
        for piece in 0..PIECE_COUNT {
            for step in [-1, 1] {
                let next = self.line(piece).wrapping_add_signed(step);
                let behind = next.wrapping_add_signed(step);
                if next < LINE_COUNT {
                    offer(self.with(piece, next));
                }
                if behind < LINE_COUNT && has_piece(next) {
                    offer(self.with(piece, behind));
                }
            }
        }
    }
}

/// The projections that differ only in the order of the pieces.
#[derive(Default)]
struct Class {
    neighbours: Vec<u16>,
    /// For each class, the fewest moves to this one. Empty until it is explored.
    distances: Vec<u8>,
}

/// The fewest moves between projections.
pub struct Projections {
    class_of: Vec<u16>,
    classes: Vec<Class>,
    bfs: Bfs<u16, DenseSet>,
}

impl Projections {
    pub fn new() -> Self {
        let (mut class_of, mut sorted) = (Vec::new(), Vec::new());
        for projection in (0..PROJECTION_COUNT as u16).map(Projection) {
            // Exchanging two pieces that are not in falling order gives an earlier projection.
            match (1..PIECE_COUNT)
                .find(|&piece| projection.line(piece - 1) < projection.line(piece))
            {
                Some(piece) => {
                    let (low, high) = (projection.line(piece - 1), projection.line(piece));
                    let earlier = projection.with(piece - 1, high).with(piece, low);
                    class_of.push(class_of[usize::from(earlier.0)]);
                }
                None => {
                    class_of.push(sorted.len() as u16);
                    sorted.push(projection);
                }
            }
        }
        let class = |projection: &Projection| {
            let mut class = Class::default();
            projection.moves(|moved| class.neighbours.push(class_of[usize::from(moved.0)]));
            class
        };
        let classes = sorted.iter().map(class).collect();
        Projections { class_of, classes, bfs: Bfs::new(DenseSet::new(sorted.len())) }
    }

    /// Finds the fewest moves between `goal` and each projection. Every move can be undone.
    pub fn explore(&mut self, goal: Projection) {
        let goal = self.class(goal);
        if !self.classes[goal].distances.is_empty() {
            return;
        }
        let mut distances = vec![0; self.classes.len()];
        self.bfs.explore([goal as u16], |class, next| {
            distances[usize::from(class)] = next.depth() as u8 - 1;
            self.classes[usize::from(class)].neighbours.iter().for_each(|&to| next.push(to));
        });
        self.classes[goal].distances = distances;
    }

    /// The fewest moves from any projection to `goal`, which has been explored.
    pub fn moves_to(&self, goal: Projection) -> impl Fn(Projection) -> u32 + '_ {
        let distances = self.classes[self.class(goal)].distances.as_slice();
        move |projection| distances[self.class(projection)].into()
    }

    fn class(&self, projection: Projection) -> usize {
        self.class_of[usize::from(projection.0)].into()
    }
}
