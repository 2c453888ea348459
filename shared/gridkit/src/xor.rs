//! Gaussian elimination on words, where adding is exclusive or.

use crate::pack::ones;

/// All that can be made from some words by exclusive or.
///
/// ```
/// use gridkit::xor::Span;
///
/// let span = Span::of([0b110, 0b011, 0b101]);
/// assert_eq!(span.basis().count(), 2);
/// assert_eq!(span.reduce(0b101), 0);
/// assert_eq!(span.reduce(0b111), 0b001);
/// ```
///
/// # Complexity
/// At most one step for each bit of each word.
#[derive(Clone, Debug)]
pub struct Span {
    /// For each of the `pivots`, a word of the span that has it as its highest bit.
    by_pivot: [u64; 64],
    pivots: u64,
}

impl Span {
    /// The span of `words`.
    pub fn of(words: impl IntoIterator<Item = u64>) -> Self {
        let mut span = Span { by_pivot: [0; 64], pivots: 0 };
        for word in words {
            let rest = span.reduce(word);
            if let Some(pivot) = rest.checked_ilog2() {
                // With each pivot in one word only, a word's own bits say how to reduce it.
                for other in &mut span.by_pivot {
                    *other ^= rest * (*other >> pivot & 1);
                }
                span.by_pivot[pivot as usize] = rest;
                span.pivots |= 1 << pivot;
            }
        }
        span
    }

    /// The least value that `word` can be turned into by the span: 0 if it is in the span.
    #[inline]
    pub fn reduce(&self, word: u64) -> u64 {
        ones(word & self.pivots).fold(word, |rest, pivot| rest ^ self.by_pivot[pivot])
    }

    /// Independent words with the same span, in increasing order. No two share their highest bit.
    pub fn basis(&self) -> impl Iterator<Item = u64> + '_ {
        ones(self.pivots).map(|pivot| self.by_pivot[pivot])
    }
}
