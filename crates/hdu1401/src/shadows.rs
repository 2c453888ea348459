//! The game seen along one axis, where pieces may share a line.

use gridkit::pack::Field;
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

pub const PIECE_COUNT: usize = 4;
const LINE_COUNT: usize = 8;
const LINE_BITS: u32 = 3;
const SHADOW_COUNT: usize = 1 << (LINE_BITS as usize * PIECE_COUNT);

/// The row of each piece, or the column of each.
#[derive(Clone, Copy, Default)]
pub struct Shadow(u16);

impl Shadow {
    pub fn line(self, piece: usize) -> usize {
        Field::element(piece, LINE_BITS).get(self.0.into()) as usize
    }

    pub fn with(self, piece: usize, line: usize) -> Self {
        Shadow(Field::element(piece, LINE_BITS).with(self.0.into(), line as u32) as u16)
    }

    fn moves(self, mut offer: impl FnMut(Shadow)) {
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

/// The shadows that differ only in the order of the pieces.
#[derive(Default)]
struct Class {
    neighbours: Vec<u16>,
    /// For each class, the fewest moves to this one. Empty until it is explored.
    distances: Vec<u8>,
}

/// The fewest moves between shadows.
pub struct Shadows {
    class_of: Vec<u16>,
    classes: Vec<Class>,
    bfs: Bfs<u16, DenseSet>,
}

impl Shadows {
    pub fn new() -> Self {
        let (mut class_of, mut sorted) = (Vec::new(), Vec::new());
        for shadow in (0..SHADOW_COUNT as u16).map(Shadow) {
            // Exchanging two pieces that are not in falling order gives an earlier shadow.
            match (1..PIECE_COUNT).find(|&piece| shadow.line(piece - 1) < shadow.line(piece)) {
                Some(piece) => {
                    let (low, high) = (shadow.line(piece - 1), shadow.line(piece));
                    let earlier = shadow.with(piece - 1, high).with(piece, low);
                    class_of.push(class_of[usize::from(earlier.0)]);
                }
                None => {
                    class_of.push(sorted.len() as u16);
                    sorted.push(shadow);
                }
            }
        }
        let class = |shadow: &Shadow| {
            let mut class = Class::default();
            shadow.moves(|moved| class.neighbours.push(class_of[usize::from(moved.0)]));
            class
        };
        let classes = sorted.iter().map(class).collect();
        Shadows { class_of, classes, bfs: Bfs::new(DenseSet::new(sorted.len())) }
    }

    /// Finds the fewest moves from `goal` to each shadow, and so back: every move can be undone.
    pub fn explore(&mut self, goal: Shadow) {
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

    /// The fewest moves from any shadow to `goal`, which has been explored.
    pub fn moves_to(&self, goal: Shadow) -> impl Fn(Shadow) -> u32 + '_ {
        let distances = self.classes[self.class(goal)].distances.as_slice();
        move |shadow| distances[self.class(shadow)].into()
    }

    fn class(&self, shadow: Shadow) -> usize {
        self.class_of[usize::from(shadow.0)].into()
    }
}
