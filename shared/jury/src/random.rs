//! The generators' source of chance: the same stream on every platform.

use std::ops::RangeInclusive;

use crate::protocol::Size;
use chacha20::rand_core::{Rng, SeedableRng};
use chacha20::ChaCha8Rng;

/// Seeded random choices, and the size of case that is wanted.
pub struct Random {
    stream: ChaCha8Rng,
    size: Size,
}

impl Random {
    pub(crate) fn new(seed: u64, size: Size) -> Self {
        Random { stream: ChaCha8Rng::seed_from_u64(seed), size }
    }

    /// For tests and tools, which have no size to choose.
    pub fn with_seed(seed: u64) -> Self {
        Self::new(seed, Size::Small)
    }

    /// Whether the case should be at the statement's limits.
    pub fn is_max(&self) -> bool {
        self.size == Size::Max
    }

    /// Whether the case should be between a small one and the limits.
    pub fn is_medium(&self) -> bool {
        self.size == Size::Medium
    }

    /// A number from `bounds`.
    pub fn range<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        bounds: RangeInclusive<T>,
    ) -> T {
        let wide = |bound: &T| (*bound).try_into().ok().expect("bounds fit an i128");
        let (least, most): (i128, i128) = (wide(bounds.start()), wide(bounds.end()));
        assert!(least <= most, "the range {least}..={most} is empty");
        let offset = (u128::from(self.stream.next_u64()) * (most - least + 1) as u128) >> 64;
        T::try_from(least + offset as i128).ok().expect("the number is within its bounds")
    }

    /// A number from 0 to below `end`, which must be positive.
    pub fn below<T: Copy + TryInto<i128> + TryFrom<i128>>(&mut self, end: T) -> T {
        let end: i128 = end.try_into().ok().expect("bounds fit an i128");
        T::try_from(self.range(0..=end - 1)).ok().expect("the number is within its bounds")
    }

    /// A number from `small` for a small case, `max` for a maximal one, and for a medium one any
    /// number from the end of `small` to `max`.
    pub fn sized<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        small: RangeInclusive<T>,
        max: T,
    ) -> T {
        let wide = |number: T| -> i128 { number.try_into().ok().expect("bounds fit an i128") };
        let end = *small.end();
        self.sized_with(small, if wide(end) <= wide(max) { end..=max } else { max..=end }, max)
    }

    /// As [`sized`](Self::sized), where a textbook solver cannot take all sizes up to `max`.
    pub fn sized_with<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        small: RangeInclusive<T>,
        medium: RangeInclusive<T>,
        max: T,
    ) -> T {
        match self.size {
            Size::Small => self.range(small),
            Size::Medium => self.range(medium),
            Size::Max => max,
        }
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.range(0..=99) < percent
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.range(1..=items.len()) - 1].clone()
    }

    /// One of the characters of `choices`. Repeat a character to make it likelier.
    pub fn letter(&mut self, choices: &str) -> char {
        char::from(self.pick(choices.as_bytes()))
    }

    /// The items in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
        items
    }
}
