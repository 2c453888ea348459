//! Dense stores as arrays of several dimensions.

use crate::grid::Point;
use crate::pack::Dense;

const MOST_DIMENSIONS: usize = 6;

/// The size of a dense store: one number, or an array with a length for each of up to six
/// dimensions. `DenseSet::new([30, 40, 4])` is like `bool seen[30][40][4]` in C.
///
/// # Panics
/// If the product of the lengths does not fit a `usize`.
#[derive(Clone, Copy)]
pub struct Dimensions {
    /// The unused ones are 0, so that a state with too many coordinates is out of range.
    lengths: [usize; MOST_DIMENSIONS],
    pub(super) size: usize,
}

impl Dimensions {
    #[inline]
    pub(super) fn index(&self, state: impl Coordinates) -> usize {
        state.index_in(&self.lengths)
    }
}

impl From<usize> for Dimensions {
    fn from(size: usize) -> Self {
        Dimensions { lengths: [size, 0, 0, 0, 0, 0], size }
    }
}

impl<const N: usize> From<[usize; N]> for Dimensions {
    fn from(given: [usize; N]) -> Self {
        let mut lengths = [0; MOST_DIMENSIONS];
        lengths[..N].copy_from_slice(&given);
        let size = given.into_iter().try_fold(1, usize::checked_mul);
        Dimensions { lengths, size: size.expect("the product must fit a usize") }
    }
}

/// A state that a dense store can hold. A [`Dense`] value is one coordinate, a [`Point`] is two, and
/// a tuple of two to four parts has the coordinates of its parts.
pub trait Coordinates: Copy {
    /// How many coordinates there are.
    const COUNT: usize;

    /// The state's place in an array whose first dimensions have these lengths.
    fn index_in(self, lengths: &[usize]) -> usize;
}

impl<S: Dense> Coordinates for S {
    const COUNT: usize = 1;

    #[inline]
    fn index_in(self, _: &[usize]) -> usize {
        self.index()
    }
}

impl Coordinates for Point {
    const COUNT: usize = 2;

    #[inline]
    fn index_in(self, lengths: &[usize]) -> usize {
        (self.row, self.column).index_in(lengths)
    }
}

impl<A: Coordinates, B: Coordinates> Coordinates for (A, B) {
    const COUNT: usize = A::COUNT + B::COUNT;

    #[inline]
    fn index_in(self, lengths: &[usize]) -> usize {
        let (outer, inner) = lengths[..Self::COUNT].split_at(A::COUNT);
        let (high, low) = (self.0.index_in(outer), self.1.index_in(inner));
        let stride: usize = inner.iter().product();
        assert!(high < outer.iter().product() && low < stride, "a coordinate is out of range");
        high * stride + low
    }
}

impl<A: Coordinates, B: Coordinates, C: Coordinates> Coordinates for (A, B, C) {
    const COUNT: usize = <((A, B), C)>::COUNT;

    #[inline]
    fn index_in(self, lengths: &[usize]) -> usize {
        ((self.0, self.1), self.2).index_in(lengths)
    }
}

impl<A: Coordinates, B: Coordinates, C: Coordinates, D: Coordinates> Coordinates for (A, B, C, D) {
    const COUNT: usize = <((A, B), C, D)>::COUNT;

    #[inline]
    fn index_in(self, lengths: &[usize]) -> usize {
        ((self.0, self.1), self.2, self.3).index_in(lengths)
    }
}
