//! Stores that are arrays, indexed by the state.

#[cfg(feature = "bitvec")]
use bitvec::{order::Lsb0, view::BitView};

use super::{Coordinates, Costs, Dimensions, Visited};

/// About how many bytes a plain fill clears in the time of one scattered write.
const FILL_ADVANTAGE: usize = 256;

/// A set with one bit for each possible state.
///
/// ```
/// use gridkit::prelude::*;
///
/// // POJ 2251 Dungeon Master: a state is a level and a point.
/// let levels = [Grid::parse("S.#\n#.#", b'#')?, Grid::parse("##E\n#..", b'#')?];
/// let minutes = Bfs::new(DenseSet::new([2, 2, 3])).distance(
///     [(0, Point::new(0, 0))],
///     |(level, at): (usize, Point), next| {
///         for to in at.neighbours() {
///             next.push_if(levels[level][to] != b'#', (level, to));
///         }
///         next.push_if(levels[1 - level][at] != b'#', (1 - level, at));
///     },
///     |(level, at)| levels[level][at] == b'E',
/// );
/// assert_eq!(minutes, Some(5));
/// # Ok::<(), gridkit::io::Error>(())
/// ```
///
/// # Panics
/// Its methods panic on a coordinate that is out of range, and may on an index that is.
pub struct DenseSet {
    bytes: Vec<u8>,
    dimensions: Dimensions,
}

impl DenseSet {
    /// An empty set for indices below `size`, or for coordinates within these [`Dimensions`].
    pub fn new(size: impl Into<Dimensions>) -> Self {
        let dimensions = size.into();
        // Zeroed memory comes from the system untouched, so unused pages cost nothing.
        DenseSet { bytes: vec![0; dimensions.size / 8 + 1], dimensions }
    }
}

impl<S: Coordinates> Visited<S> for DenseSet {
    #[inline]
    fn visit(&mut self, state: S, _: u32) -> bool {
        let index = self.dimensions.index(state);
        !set_bit(&mut self.bytes[index / 8], index % 8)
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        let index = self.dimensions.index(state);
        self.bytes[index / 8] >> (index % 8) & 1 == 1
    }

    fn has_states(&self) -> bool {
        self.bytes.iter().any(|&byte| byte != 0)
    }

    fn clear(&mut self) {
        self.bytes.fill(0);
    }

    fn clear_known(&mut self, contents: &[S]) {
        if contents.len() > self.bytes.len() / FILL_ADVANTAGE {
            return self.bytes.fill(0);
        }
        for &state in contents {
            self.bytes[self.dimensions.index(state) / 8] = 0;
        }
    }
}

/// Sets a bit, and tells whether it was set before.
#[cfg(feature = "bitvec")]
#[inline]
fn set_bit(byte: &mut u8, place: usize) -> bool {
    byte.view_bits_mut::<Lsb0>().replace(place, true)
}

#[cfg(not(feature = "bitvec"))]
#[inline]
fn set_bit(byte: &mut u8, place: usize) -> bool {
    std::mem::replace(byte, *byte | 1 << place) >> place & 1 == 1
}

/// An unsigned integer in which a [`DenseTable`] keeps a cost: `u8`, `u16` or `u32`.
pub trait Slot: Copy + Default + Into<u32> + TryFrom<u32> {}

impl Slot for u8 {}
impl Slot for u16 {}
impl Slot for u32 {}

/// A table with a `T` for each possible state. It holds the costs below `T::MAX`.
///
/// ```
/// use gridkit::store::{Coordinates, Costs, Dimensions, DenseTable};
///
/// let mut table = DenseTable::<u8>::new(100);
/// assert!(table.lower(42u32, 7));
/// assert!(!table.lower(42u32, 9));
/// assert_eq!(table.get(42u32), Some(7));
/// ```
///
/// # Panics
/// Its methods panic on a state that is out of range, and on a cost that does not fit.
pub struct DenseTable<T> {
    /// Each cost plus one. Zero means unseen, so pages that are never used are never touched.
    slots: Vec<T>,
    dimensions: Dimensions,
}

impl<T: Slot> DenseTable<T> {
    /// An empty table for indices below `size`, or for coordinates within these [`Dimensions`].
    pub fn new(size: impl Into<Dimensions>) -> Self {
        let dimensions = size.into();
        DenseTable { slots: vec![T::default(); dimensions.size], dimensions }
    }
}

#[inline]
fn slot_for<T: Slot>(cost: u32) -> T {
    match cost.checked_add(1).map(T::try_from) {
        Some(Ok(slot)) => slot,
        _ => panic!("the cost does not fit the table"),
    }
}

impl<S: Coordinates, T: Slot> Visited<S> for DenseTable<T> {
    #[inline]
    fn visit(&mut self, state: S, cost: u32) -> bool {
        let slot = &mut self.slots[self.dimensions.index(state)];
        let is_new = (*slot).into() == 0;
        if is_new {
            *slot = slot_for(cost);
        }
        is_new
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        self.slots[self.dimensions.index(state)].into() != 0
    }

    fn has_states(&self) -> bool {
        self.slots.iter().any(|&slot| slot.into() != 0)
    }

    fn clear(&mut self) {
        self.slots.fill(T::default());
    }

    fn clear_known(&mut self, contents: &[S]) {
        if contents.len() > std::mem::size_of_val(self.slots.as_slice()) / FILL_ADVANTAGE {
            return self.slots.fill(T::default());
        }
        for &state in contents {
            self.slots[self.dimensions.index(state)] = T::default();
        }
    }
}

impl<S: Coordinates, T: Slot> Costs<S> for DenseTable<T> {
    #[inline]
    fn get(&self, state: S) -> Option<u32> {
        self.slots[self.dimensions.index(state)].into().checked_sub(1)
    }

    #[inline]
    fn lower(&mut self, state: S, cost: u32) -> bool {
        let slot = &mut self.slots[self.dimensions.index(state)];
        // An unseen state wraps round to the highest cost.
        let is_lower = cost < (*slot).into().wrapping_sub(1);
        if is_lower {
            *slot = slot_for(cost);
        }
        is_lower
    }
}
