//! Moves that have a cost.

/// What a move may cost: a `u32`, `u64`, `usize`, `i32` or `i64` that is not negative.
///
/// A pair of costs is a cost too. Its first part is compared first, as in "the fewest pushes, and
/// then the fewest steps".
pub trait Cost: Copy + Ord {
    /// The cost of no moves.
    const ZERO: Self;

    /// The sum, if it fits the type.
    fn plus(self, other: Self) -> Option<Self>;

    /// The cost, if it is an integer that fits a `u32`. Only such costs can use a bucket queue.
    #[inline]
    fn to_u32(self) -> Option<u32> {
        None
    }
}

macro_rules! impl_cost {
    ($($type:ty)*) => {$(
        impl Cost for $type {
            const ZERO: Self = 0;
            #[inline]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }
            #[inline]
            fn to_u32(self) -> Option<u32> {
                u32::try_from(self).ok()
            }
        }
    )*};
}
impl_cost!(u32 u64 usize i32 i64);

impl<A: Cost, B: Cost> Cost for (A, B) {
    const ZERO: Self = (A::ZERO, B::ZERO);

    #[inline]
    fn plus(self, other: Self) -> Option<Self> {
        Some((self.0.plus(other.0)?, self.1.plus(other.1)?))
    }
}

/// A state, and what it costs to get there.
#[derive(Clone, Copy)]
pub(super) struct Successor<S, C> {
    pub(super) state: S,
    pub(super) cost: C,
}

/// Collects the moves from one state, for [`dijkstra`](super::dijkstra), [`astar`](super::astar)
/// and [`ida_star`](super::ida_star).
pub struct Successors<S, C = u32>(pub(super) Vec<Successor<S, C>>);

impl<S, C: Cost> Successors<S, C> {
    /// Adds the state that a move leads to, and the cost of that move.
    ///
    /// # Panics
    /// If the cost is negative.
    #[inline]
    pub fn push(&mut self, state: S, cost: C) {
        assert!(cost >= C::ZERO, "a move's cost must not be negative");
        self.0.push(Successor { state, cost });
    }
}
