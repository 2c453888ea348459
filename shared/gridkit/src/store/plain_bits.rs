//! A row of bits, on `std` alone.

pub(super) struct Bits(Vec<u32>);

impl Bits {
    pub(super) fn new(count: usize) -> Self {
        Bits(vec![0; count / 32 + 1])
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> bool {
        self.0[index / 32] >> (index % 32) & 1 != 0
    }

    /// Sets a bit to `value` and gives what it was.
    #[inline]
    pub(super) fn replace(&mut self, index: usize, value: bool) -> bool {
        let (word, bit) = (&mut self.0[index / 32], 1 << (index % 32));
        let was_set = *word & bit != 0;
        *word = if value { *word | bit } else { *word & !bit };
        was_set
    }

    pub(super) fn any(&self) -> bool {
        self.0.iter().any(|&word| word != 0)
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }
}
