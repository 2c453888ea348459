//! The 2 x 2 x 2 cube.
//!
//! A [`Net`] is a cube as an input shows it, by its stickers. A [`Cube`] is a position, by its
//! eight corners, and fits one word.
//!
//! ```
//! use gridkit::puzzles::cube::{Cube, Face, Net, Turn};
//! use gridkit::io::Input;
//!
//! let net = Net::new(*b"WWWWGGRRBBOOOOGGRRBBYYYY");
//! let cube = net.position(&Input::from_text(""))?;
//! assert_eq!(cube.turned(Turn::anticlockwise(Face::Up)), Cube::SOLVED);
//! # Ok::<(), gridkit::io::Error>(())
//! ```

mod net;

pub use net::Net;

use crate::permutation::inversions;
use crate::search::{GoalTable, Steps};
use crate::store::HashedTable;

/// A face of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Face {
    Up,
    Right,
    Front,
    Down,
    Left,
    Back,
}

impl Face {
    /// The face across the cube.
    #[inline]
    fn opposite(self) -> Face {
        [Face::Down, Face::Left, Face::Back, Face::Up, Face::Right, Face::Front][self as usize]
    }

    /// The slots of the face's corners, clockwise. A slot's number is 1 if it is on the right,
    /// plus 2 if it is up, plus 4 if it is in front.
    #[inline]
    fn ring(self) -> [usize; 4] {
        match self {
            Face::Up => [3, 7, 6, 2],
            Face::Right => [7, 3, 1, 5],
            Face::Front => [6, 7, 5, 4],
            Face::Down => [4, 5, 1, 0],
            Face::Left => [2, 6, 4, 0],
            Face::Back => [3, 2, 0, 1],
        }
    }

    /// The twist that a corner gains as it arrives at each slot of the ring, from either side.
    #[inline]
    fn twists(self) -> [u64; 4] {
        match self {
            Face::Up | Face::Down => [0; 4],
            _ => [2, 1, 2, 1],
        }
    }
}

/// A quarter turn of one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    face: Face,
    is_clockwise: bool,
}

impl Turn {
    /// The turns that leave the down-back-left corner alone. If rotating the whole cube is free,
    /// each of the other six does the same as one of these.
    pub const HELD: [Turn; 6] = [
        Turn::clockwise(Face::Up),
        Turn::anticlockwise(Face::Up),
        Turn::clockwise(Face::Right),
        Turn::anticlockwise(Face::Right),
        Turn::clockwise(Face::Front),
        Turn::anticlockwise(Face::Front),
    ];

    /// The turn that is clockwise to someone who looks at `face`.
    pub const fn clockwise(face: Face) -> Turn {
        Turn { face, is_clockwise: true }
    }

    /// The turn that is anticlockwise to someone who looks at `face`.
    pub const fn anticlockwise(face: Face) -> Turn {
        Turn { face, is_clockwise: false }
    }

    /// The turn that undoes this one.
    #[inline]
    pub fn inverse(self) -> Turn {
        Turn { is_clockwise: !self.is_clockwise, ..self }
    }
}

/// A position: which corner is in each slot, and how it is twisted.
///
/// Corners are numbered after the slots where they belong. A twist counts the clockwise steps from
/// the slot's up or down sticker to the corner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    /// A byte for each slot: `CORNER * corner + twist`.
    slots: u64,
}

const CORNER: u8 = 8;
const EACH_SLOT: u64 = 0x0101_0101_0101_0101;

impl Cube {
    /// Every corner at home and untwisted.
    pub const SOLVED: Cube = Cube { slots: CORNER as u64 * 0x0706_0504_0302_0100 };

    /// The position after a turn. It takes some twenty instructions if `turn` is a constant.
    #[inline(always)]
    pub fn turned(self, turn: Turn) -> Cube {
        let (ring, twists) = (turn.face.ring(), turn.face.twists());
        let (mut vacated, mut arrived, mut gained) = (0, 0, 0);
        for step in 0..4 {
            let from = ring[(step + if turn.is_clockwise { 3 } else { 1 }) % 4];
            vacated |= 0xff << (8 * from);
            arrived |= (self.slots >> (8 * from) & 0xff) << (8 * ring[step]);
            gained |= twists[step] << (8 * ring[step]);
        }
        let slots = (self.slots & !vacated | arrived) + gained;
        // Three twists are none. Adding 1 to a twist of 3 or 4 sets its bit 2.
        let full_circles = (slots + EACH_SLOT) >> 2 & EACH_SLOT;
        Cube { slots: slots - 3 * full_circles }
    }

    /// The position after the whole cube has gone the way of `turn`.
    pub fn rotated(self, turn: Turn) -> Cube {
        self.turned(turn).turned(Turn { face: turn.face.opposite(), ..turn.inverse() })
    }

    /// The positions after each of [`Turn::HELD`].
    #[inline(always)]
    pub fn neighbours(self) -> [Cube; 6] {
        // Written out, so that each turn is a constant.
        let [a, b, c, d, e, f] = Turn::HELD;
        let (first, second) = (self.turned(a), self.turned(b));
        [first, second, self.turned(c), self.turned(d), self.turned(e), self.turned(f)]
    }

    /// The corner in each slot.
    #[inline]
    pub fn corners(self) -> [u8; 8] {
        self.slots.to_le_bytes().map(|slot| slot / CORNER)
    }

    /// The twist in each slot, from 0 to 2. Their sum is a multiple of 3.
    #[inline]
    pub fn twists(self) -> [u8; 8] {
        self.slots.to_le_bytes().map(|slot| slot % CORNER)
    }

    /// Whether the down-back-left corner is at home and untwisted.
    pub fn is_held(self) -> bool {
        self.slots & 0xff == 0
    }

    /// Whether solving takes an odd number of turns. Each one is an odd permutation of the corners.
    pub fn is_odd(self) -> bool {
        inversions(self.slots.to_le_bytes()) % 2 == 1
    }

    /// The positions within `radius` of solved, by [`Turn::HELD`]. There are 11,913 within 6
    /// turns, 44,971 within 7, and all 3,674,160 within 14.
    pub fn goal_table(radius: u32) -> GoalTable<HashedTable<Cube>> {
        // Each layer is about four times the one before, until the positions run out.
        let capacity = 3 << (2 * radius.min(10));
        GoalTable::new(HashedTable::new(capacity), radius, [Cube::SOLVED], |cube, before| {
            cube.neighbours().into_iter().for_each(|neighbour| before.push(neighbour))
        })
    }
}
