//! Stores that are arrays, indexed by the state.

use super::bits::Bits;
use super::{Costs, Visited};
use crate::pack::Dense;

/// About how many bytes a plain fill clears in the time of one scattered write.
const FILL_ADVANTAGE: usize = 64;

/// A set with one bit for each possible state.
///
/// # Panics
/// Its methods may panic on a state whose index is not below the size.
pub struct DenseSet {
    bits: Bits,
    size: usize,
}

impl DenseSet {
    /// An empty set for states whose indices are below `size`.
    pub fn new(size: usize) -> Self {
        DenseSet { bits: Bits::new(size), size }
    }
}

impl<S: Dense> Visited<S> for DenseSet {
    #[inline(always)]
    fn visit(&mut self, state: S, _: u32) -> bool {
        !self.bits.replace(state.index(), true)
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        self.bits.get(state.index())
    }

    fn has_states(&self) -> bool {
        self.bits.any()
    }

    fn clear(&mut self) {
        self.bits.clear();
    }

    fn clear_known(&mut self, contents: &[S]) {
        if contents.len() > self.size / 8 / FILL_ADVANTAGE {
            return self.bits.clear();
        }
        for state in contents {
            self.bits.replace(state.index(), false);
        }
    }
}

/// An unsigned integer in which a [`DenseTable`] keeps a cost: `u8`, `u16` or `u32`.
pub trait Slot: Copy + Default + Into<u32> + TryFrom<u32> {}

impl Slot for u8 {}
impl Slot for u16 {}
impl Slot for u32 {}

/// A table with a `T` for each possible state. It holds the costs below `T::MAX`.
///
/// ```
/// use gridkit::store::{Costs, DenseTable};
///
/// let mut table = DenseTable::<u8>::new(100);
/// assert!(table.lower(42u32, 7));
/// assert!(!table.lower(42u32, 9));
/// assert_eq!(table.get(42u32), Some(7));
/// ```
///
/// # Panics
/// Its methods panic on a state whose index is not below the size, and on a cost that does not fit.
pub struct DenseTable<T> {
    /// Each cost plus one. Zero means unseen, so pages that are never used are never touched.
    slots: Vec<T>,
}

impl<T: Slot> DenseTable<T> {
    /// An empty table for states whose indices are below `size`.
    pub fn new(size: usize) -> Self {
        DenseTable { slots: vec![T::default(); size] }
    }
}

#[inline]
fn slot_for<T: Slot>(cost: u32) -> T {
    match cost.checked_add(1).map(T::try_from) {
        Some(Ok(slot)) => slot,
        _ => panic!("the cost does not fit the table"),
    }
}

impl<S: Dense, T: Slot> Visited<S> for DenseTable<T> {
    #[inline]
    fn visit(&mut self, state: S, cost: u32) -> bool {
        let slot = &mut self.slots[state.index()];
        let is_new = (*slot).into() == 0;
        if is_new {
            *slot = slot_for(cost);
        }
        is_new
    }

    #[inline]
    fn contains(&self, state: S) -> bool {
        self.slots[state.index()].into() != 0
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
        for state in contents {
            self.slots[state.index()] = T::default();
        }
    }
}

impl<S: Dense, T: Slot> Costs<S> for DenseTable<T> {
    #[inline]
    fn get(&self, state: S) -> Option<u32> {
        self.slots[state.index()].into().checked_sub(1)
    }

    #[inline(always)]
    fn lower(&mut self, state: S, cost: u32) -> bool {
        let slot = &mut self.slots[state.index()];
        // An unseen state wraps round to the highest cost.
        let is_lower = cost < (*slot).into().wrapping_sub(1);
        if is_lower {
            *slot = slot_for(cost);
        }
        is_lower
    }
}
