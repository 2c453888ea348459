//! A row of bits, on `bitvec`.

use bitvec::boxed::BitBox;
use bitvec::vec::BitVec;

pub(super) struct Bits(BitBox);

impl Bits {
    pub(super) fn new(count: usize) -> Self {
        // Zeroed words come from the system untouched, so unused pages cost nothing.
        let words = vec![0; count / usize::BITS as usize + 1];
        Bits(BitVec::from_vec(words).into_boxed_bitslice())
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> bool {
        self.0[index]
    }

    /// Sets a bit to `value` and gives what it was.
    #[inline]
    pub(super) fn replace(&mut self, index: usize, value: bool) -> bool {
        self.0.replace(index, value)
    }

    pub(super) fn any(&self) -> bool {
        self.0.as_raw_slice().iter().any(|&word| word != 0)
    }

    pub(super) fn clear(&mut self) {
        self.0.as_raw_mut_slice().fill(0);
    }
}
