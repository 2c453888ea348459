//! The scanner's integers.

use std::ops::RangeInclusive;

use super::{Input, Print, Result};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// An integer type that [`Input::number`] can read.
pub trait Integer: Copy {
    /// The value as an `i64`, or the nearest one.
    fn widen(self) -> i64;
    /// The value of `wide`, which is known to fit.
    fn narrow(wide: i64) -> Self;
}

macro_rules! impl_integer {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            #[inline]
            fn widen(self) -> i64 {
                i64::try_from(self).unwrap_or(i64::MAX)
            }
            #[inline]
            fn narrow(wide: i64) -> Self {
                wide as $type
            }
        }
    )*};
}
impl_integer!(u8 u16 u32 u64 usize i8 i16 i32 i64);

impl Input {
    /// Reads a decimal integer. `what` names it in the error.
    ///
    /// # Errors
    /// If the input is at its end, or the token is not an integer within `bounds`.
    #[inline]
    pub fn number<T: Integer>(&mut self, what: &str, bounds: RangeInclusive<T>) -> Result<T> {
        self.wide_number(what, bounds.start().widen(), bounds.end().widen()).map(T::narrow)
    }

    /// Fills `values` with decimal integers.
    ///
    /// # Errors
    /// As [`number`](Self::number).
    pub fn numbers<T: Integer>(
        &mut self,
        what: &str,
        bounds: RangeInclusive<T>,
        values: &mut [T],
    ) -> Result<()> {
        for value in values {
            *value = self.number(what, bounds.clone())?;
        }
        Ok(())
    }

    /// Reads `count` numbers that are 0 or 1, as a mask with the first in bit 0.
    ///
    /// # Errors
    /// As [`number`](Self::number).
    ///
    /// # Panics
    /// If `count` is above 64.
    pub fn bits(&mut self, what: &str, count: usize) -> Result<u64> {
        assert!(count <= 64);
        let mut mask = 0;
        for place in 0..count {
            mask |= self.number(what, 0..=1u64)? << place;
        }
        Ok(mask)
    }

    /// The usual case without a loop: one separator, up to seven digits, a space or line end.
    #[inline]
    fn wide_number(&mut self, what: &str, least: i64, most: i64) -> Result<i64> {
        let start = self.position + 1;
        if let Some(&[before, a, b, c, d, e, f, g, h]) = self.buffer.get(start - 1..start + 8) {
            let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
            let digits = word ^ (EACH_BYTE * 0x30);
            let not_digits = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80);
            let bits = not_digits.trailing_zeros() & 0x38;
            let end = start + bits as usize / 8;
            let is_plain_gap = |byte: u8| byte == b' ' || byte == b'\n';
            if bits != 0 && end < self.whole && is_plain_gap(before) {
                let value = decimal_value(digits << (64 - bits));
                if is_plain_gap((word >> bits) as u8) && least <= value && value <= most {
                    self.position = end;
                    return Ok(value);
                }
            }
        }
        self.any_number(what, least, most)
    }

    #[inline(never)]
    fn any_number(&mut self, what: &str, least: i64, most: i64) -> Result<i64> {
        let start = self.take_token()?;
        match parse_integer(&self.buffer[start..self.position]) {
            Some(value) if least <= value && value <= most => Ok(value),
            _ => {
                let expected: [&dyn Print; 6] = [&what, &" (", &least, &" to ", &most, &")"];
                Err(self.bad_token(&expected, start))
            }
        }
    }
}

/// The value of eight digits, one a byte, with the most significant in the lowest byte.
#[inline]
fn decimal_value(digits: u64) -> i64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let quads = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (quads.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}

fn parse_integer(token: &[u8]) -> Option<i64> {
    let (sign, digits) = match token {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let mut value: u64 = 0;
    for &digit in digits {
        if !digit.is_ascii_digit() || value > i64::MAX as u64 / 10 {
            return None;
        }
        value = value * 10 + u64::from(digit - b'0');
    }
    let value = i64::try_from(value).ok().filter(|_| !digits.is_empty())?;
    Some(sign * value)
}
