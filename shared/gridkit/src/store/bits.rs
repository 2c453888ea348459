//! A row of bits.

#[cfg(feature = "bitvec")]
use bitvec::{order::Lsb0, view::BitView};

pub(super) struct Bits(Vec<u8>);

impl Bits {
    pub(super) fn new(count: usize) -> Self {
        // Zeroed bytes come from the system untouched, so unused pages cost nothing.
        Bits(vec![0; count / 8 + 1])
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> bool {
        self.0[index / 8] >> (index % 8) & 1 != 0
    }

    /// Sets a bit to `value` and gives what it was.
    #[inline]
    pub(super) fn replace(&mut self, index: usize, value: bool) -> bool {
        replace_bit(&mut self.0[index / 8], index % 8, value)
    }

    pub(super) fn any(&self) -> bool {
        self.0.iter().any(|&byte| byte != 0)
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }
}

#[cfg(feature = "bitvec")]
#[inline]
fn replace_bit(byte: &mut u8, place: usize, value: bool) -> bool {
    byte.view_bits_mut::<Lsb0>().replace(place, value)
}

#[cfg(not(feature = "bitvec"))]
#[inline]
fn replace_bit(byte: &mut u8, place: usize, value: bool) -> bool {
    let was_set = *byte >> place & 1 != 0;
    *byte = *byte & !(1 << place) | u8::from(value) << place;
    was_set
}
