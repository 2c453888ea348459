//! Values as text, without `core::fmt`.

use crate::words::eight_digits;

/// Something that can be written as text: an integer of up to 64 bits, a string, bytes, a `char`,
/// or an array of `&dyn Print`, which is written part after part.
///
/// One `u8` is a number, so write a letter as `char::from(byte)`.
pub trait Print {
    /// Appends the value to `text`.
    fn print(&self, text: &mut Vec<u8>);
}

impl Print for [u8] {
    #[inline(never)]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self);
    }
}

impl Print for str {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.as_bytes().print(text);
    }
}

impl Print for char {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        if self.is_ascii() {
            text.push(*self as u8);
        } else {
            self.encode_utf8(&mut [0; 4]).print(text);
        }
    }
}

impl Print for u64 {
    #[inline(never)]
    fn print(&self, text: &mut Vec<u8>) {
        let (high, digits) = (self / 100_000_000, eight_digits(self % 100_000_000));
        if high >= 10 {
            high.print(text);
        } else {
            text.push(b'0' + high as u8);
            text.truncate(text.len() - usize::from(high == 0));
        }
        // A number's length is hard to predict, so all digits are written, and then some are kept.
        let zeros = (digits | 1 << 56 | u64::from(high > 0)).trailing_zeros() as usize / 8;
        text.extend_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
        text.truncate(text.len() - zeros);
    }
}

impl Print for i64 {
    fn print(&self, text: &mut Vec<u8>) {
        if *self < 0 {
            "-".print(text);
        }
        self.unsigned_abs().print(text);
    }
}

macro_rules! print_as {
    ($wide:ty: $($type:ty)*) => {$(
        impl Print for $type {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                (*self as $wide).print(text);
            }
        }
    )*};
}
print_as!(u64: u8 u16 u32 usize);
print_as!(i64: i8 i16 i32 isize);

impl Print for String {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.as_str().print(text);
    }
}

impl Print for Vec<u8> {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.as_slice().print(text);
    }
}

impl<const N: usize> Print for [u8; N] {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        self.as_slice().print(text);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}

impl<const N: usize> Print for [&dyn Print; N] {
    fn print(&self, text: &mut Vec<u8>) {
        print_all(self, text);
    }
}

#[inline(never)]
fn print_all(parts: &[&dyn Print], text: &mut Vec<u8>) {
    for part in parts {
        part.print(text);
    }
}
