//! The slides within one row or column, as a lookup table.

pub const SIDE: usize = 6;

/// The blocks that lie along a line: bit `i` ties square `i` to square `i + 1`.
pub type Joints = u8;
/// A bitmask of the squares of a line.
pub type Squares = u8;

const JOINTS_COUNT: usize = 1 << (SIDE - 1);
const SQUARES_COUNT: usize = 1 << SIDE;

pub fn covered(joints: Joints) -> Squares {
    joints | joints << 1
}

fn first_block(joints: Joints) -> Joints {
    joints & !(joints + (joints & joints.wrapping_neg()))
}

pub fn has_one_block(joints: Joints) -> bool {
    first_block(joints) == joints
}

/// The squares that a slide leaves or passes over.
pub fn swept(before: Joints, after: Joints) -> Squares {
    let changed = covered(before) ^ covered(after);
    let span = u8::MAX >> changed.leading_zeros() & u8::MAX << changed.trailing_zeros();
    span & !covered(after)
}

/// For the joints of a line and the squares that other blocks fill in it: a bit for each value
/// that one slide can give to the joints.
pub struct Slides(Vec<u32>);

impl Slides {
    pub fn new() -> Self {
        let slides = |index| slides((index / SQUARES_COUNT) as u8, (index % SQUARES_COUNT) as u8);
        Slides((0..JOINTS_COUNT * SQUARES_COUNT).map(slides).collect())
    }

    pub fn of(&self, joints: Joints, obstacles: Squares) -> u32 {
        self.0[usize::from(joints) * SQUARES_COUNT + usize::from(obstacles)]
    }
}

fn slides(joints: Joints, obstacles: Squares) -> u32 {
    let (mut results, mut rest) = (0, joints);
    while rest != 0 {
        let block = first_block(rest);
        rest -= block;
        let others = joints - block;
        let closed = obstacles | covered(others) | u8::MAX << SIDE;
        for rotation in [1, u8::BITS - 1] {
            let mut moved = block.rotate_left(rotation);
            while covered(moved) & closed == 0 {
                results |= 1 << (others | moved);
                moved = moved.rotate_left(rotation);
            }
        }
    }
    results
}
