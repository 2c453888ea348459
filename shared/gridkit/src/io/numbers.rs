//! The scanner's integers.
//!
//! Tidy input is read several bytes at a time. Anything else, every error included, falls through
//! to `parse_integer`, which alone defines what is accepted.

use std::ops::{RangeFull, RangeInclusive};

use super::input::is_separator;
use super::{Input, Print, Result};
use crate::words::{
    decimal_value, leading_digits, places, spaced_digits, two_digit_values, word_at, BLOCK,
};

/// An integer type that [`Input::number`] can read.
pub trait Integer: Copy {
    /// All values of the type.
    const RANGE: RangeInclusive<Self>;
    /// The value as an `i64`, or the nearest one.
    fn widen(self) -> i64;
    /// The value of `wide`, which is known to fit.
    fn narrow(wide: i64) -> Self;
    /// The value, if it is above `i64::MAX`. Such a value is narrowed from the same bits.
    #[doc(hidden)]
    fn beyond_i64(self) -> Option<u64> {
        None
    }
}

macro_rules! impl_integer {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const RANGE: RangeInclusive<Self> = <$type>::MIN..=<$type>::MAX;
            #[inline]
            fn widen(self) -> i64 {
                i64::try_from(self).unwrap_or(i64::MAX)
            }
            #[inline]
            fn narrow(wide: i64) -> Self {
                wide as $type
            }
            #[inline]
            fn beyond_i64(self) -> Option<u64> {
                i64::try_from(self).is_err().then_some(self as u64)
            }
        }
    )*};
}
impl_integer!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// The values that a number may have: `least..=most`, or `..` for all that fit its type.
pub trait Bounds<T> {
    /// The least and the greatest value.
    fn inclusive(self) -> RangeInclusive<T>;
}

impl<T> Bounds<T> for RangeInclusive<T> {
    #[inline]
    fn inclusive(self) -> RangeInclusive<T> {
        self
    }
}

impl<T: Integer> Bounds<T> for RangeFull {
    #[inline]
    fn inclusive(self) -> RangeInclusive<T> {
        T::RANGE
    }
}

impl Input {
    /// Reads a decimal integer. `what` names it in the error.
    ///
    /// ```
    /// let mut input = gridkit::io::Input::from_text("3 -70000 256");
    /// let count = input.number("the count", 1..=100)?;
    /// let height: i32 = input.number("the height", ..)?;
    /// assert_eq!((count, height), (3, -70000));
    /// assert!(input.number::<u8>("a byte", ..).is_err());
    /// # Ok::<(), gridkit::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the input is at its end, or the token is not an integer within `bounds`.
    #[inline]
    pub fn number<T: Integer>(&mut self, what: &str, bounds: impl Bounds<T>) -> Result<T> {
        let bounds = bounds.inclusive();
        if let Some(most) = bounds.end().beyond_i64() {
            let least = bounds.start().beyond_i64().unwrap_or(bounds.start().widen() as u64);
            return self.huge_number(what, least, most).map(|value| T::narrow(value as i64));
        }
        self.short_number(what, bounds.start().widen(), bounds.end().widen()).map(T::narrow)
    }

    /// Fills `values` with decimal integers. On long rows it is faster than a loop.
    ///
    /// # Errors
    /// As [`number`](Self::number).
    pub fn numbers<T: Integer>(
        &mut self,
        what: &str,
        bounds: impl Bounds<T>,
        mut values: &mut [T],
    ) -> Result<()> {
        let bounds = bounds.inclusive();
        let (least, most) = (bounds.start().widen(), bounds.end().widen());
        while !values.is_empty() {
            let mut count = self.block_of_numbers(least, most, values);
            if count == 0 {
                values[0] = self.number(what, bounds.clone())?;
                count = 1;
            }
            values = &mut values[count..];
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
    #[inline]
    pub fn bits(&mut self, what: &str, count: usize) -> Result<u64> {
        assert!(count <= 64);
        self.skip_separators()?;
        if let Some(mask) = self.tidy_bits(count) {
            return Ok(mask);
        }
        (0..count).try_fold(0, |mask, place| Ok(mask | self.number(what, 0..=1u64)? << place))
    }

    /// The usual case, four at a time: one space between the numbers.
    #[inline]
    fn tidy_bits(&mut self, count: usize) -> Option<u64> {
        const BITS: u64 = u64::from_le_bytes([1, 0, 1, 0, 1, 0, 1, 0]);
        let (length, text) = ((2 * count).checked_sub(1)?, &self.buffer[self.position..]);
        if self.position + length >= self.whole || !is_separator(text[length]) {
            return None;
        }
        let (mut mask, mut untidy, mut last_untidy) = (0, 0, 0);
        for place in (0..count).step_by(4) {
            let word = word_at(text, 2 * place);
            untidy |= last_untidy;
            last_untidy = word & !BITS ^ u64::from_le_bytes(*b"0 0 0 0 ");
            // The product moves the four bits next to each other, at the top.
            mask |= (word & BITS).wrapping_mul(0x1000_2000_4000_8000) >> 60 << place;
        }
        // The last word reaches past the numbers.
        (untidy | last_untidy << (64 - 8 * (length % 8)) == 0).then(|| {
            self.position += length;
            mask & u64::MAX >> (64 - count)
        })
    }

    /// The usual case without a loop: one separator, up to seven digits, a space or line end.
    #[inline]
    fn short_number(&mut self, what: &str, least: i64, most: i64) -> Result<i64> {
        // Where a sign may come, it would be hard to predict whether this works.
        if let (Some(text), 0..) = (self.buffer.get(self.position..self.position + 9), least) {
            let length = leading_digits(word_at(text, 1)) % 8;
            let end = self.position + 1 + length;
            let is_gap = |byte: u8| byte == b' ' || byte == b'\n';
            if length != 0 && end < self.whole && is_gap(text[0]) && is_gap(text[1 + length]) {
                let value = decimal_value(word_at(text, 1), length);
                if least <= value && value <= most {
                    self.position = end;
                    return Ok(value);
                }
            }
        }
        self.any_number(what, least, most)
    }

    /// Reads the leading numbers of the next block that are tidy and in bounds, and counts them.
    /// Finding all their ends first lets the processor convert several at a time.
    #[inline]
    fn block_of_numbers<T: Integer>(&mut self, least: i64, most: i64, values: &mut [T]) -> usize {
        if self.position + BLOCK >= self.whole {
            return 0;
        }
        let text = &self.buffer[self.position..][..BLOCK + 8];
        let has_single_digits = text[2] | text[4] | text[6] == b' ';
        if let Some(values) = values.get_mut(..BLOCK / 2).filter(|_| has_single_digits) {
            let digits = spaced_digits(text);
            let [first, end] = [least, most.saturating_add(1)].map(|it| it.clamp(0, 10) as u16);
            let fits = |all, &digit: &u16| all & (first <= digit) & (digit < end);
            if digits.iter().fold(is_separator(text[BLOCK]), fits) {
                values.iter_mut().zip(digits).for_each(|(value, it)| *value = T::narrow(it.into()));
                self.position += BLOCK;
                return values.len();
            }
        }
        let digits = places(text, |byte| byte.is_ascii_digit());
        let gaps = places(text, |byte| (byte == b' ') | (byte == b'\n') | (byte == b'\r'));
        let before_anything_else = (digits | gaps) & !(digits | gaps).wrapping_add(1);
        let mut starts = digits & !(digits << 1);
        let mut ends = gaps & digits << 1 & before_anything_else;
        let (mut count, mut read) = (0, 0);
        let has_long_number = digits & digits << 1 & digits << 2 != 0;
        let short_values = (!has_long_number).then(|| two_digit_values(text));
        while ends != 0 && count < values.len() {
            let (start, end) = (starts.trailing_zeros() as usize, ends.trailing_zeros() as usize);
            let value = match &short_values {
                Some(ending_before) => i64::from(ending_before[end % BLOCK]),
                None if end - start > 8 => break,
                None => decimal_value(word_at(text, start % BLOCK), end - start),
            };
            if value < least || value > most {
                break;
            }
            values[count] = T::narrow(value);
            (count, read) = (count + 1, end);
            starts &= starts - 1;
            ends &= ends - 1;
        }
        self.position += read;
        count
    }

    #[inline(never)]
    fn any_number(&mut self, what: &str, least: i64, most: i64) -> Result<i64> {
        let signed = |Parsed { is_negative, size, .. }| {
            let value = (size as i64).wrapping_mul(1 - 2 * i64::from(is_negative));
            (size <= i64::MAX as u64 + u64::from(is_negative)).then_some(value)
        };
        self.number_within(what, least..=most, signed)
    }

    /// For bounds that reach above `i64::MAX`.
    fn huge_number(&mut self, what: &str, least: u64, most: u64) -> Result<u64> {
        let unsigned =
            |Parsed { is_negative, size, .. }| (!is_negative || size == 0).then_some(size);
        self.number_within(what, least..=most, unsigned)
    }

    #[inline]
    fn number_within<T: PartialOrd + Print>(
        &mut self,
        what: &str,
        bounds: RangeInclusive<T>,
        convert: impl FnOnce(Parsed) -> Option<T>,
    ) -> Result<T> {
        self.skip_separators()?;
        let parsed =
            parse_integer(&self.buffer[self.position..]).filter(|_| self.position < self.whole);
        match parsed.zip(parsed.and_then(convert)) {
            Some((parsed, value)) if bounds.contains(&value) => {
                self.position += parsed.length;
                Ok(value)
            }
            _ => self.bad_number(what, bounds.start(), bounds.end()),
        }
    }

    #[cold]
    fn bad_number<T>(&mut self, what: &str, least: &dyn Print, most: &dyn Print) -> Result<T> {
        let start = self.take_token()?;
        let expected: [&dyn Print; 6] = [&what, &" (", least, &" to ", most, &")"];
        Err(self.bad_token(&expected, start))
    }
}

#[derive(Clone, Copy)]
struct Parsed {
    is_negative: bool,
    size: u64,
    length: usize,
}

/// The integer that `text` begins with, if a separator follows it.
#[inline(always)]
fn parse_integer(text: &[u8]) -> Option<Parsed> {
    let is_negative = text[0] == b'-';
    let start = usize::from(is_negative | (text[0] == b'+'));
    let word = word_at(text, start);
    let mut length = start + leading_digits(word);
    if length == start {
        return None;
    }
    let mut size = decimal_value(word, length - start) as u64;
    while text.get(length)?.is_ascii_digit() && size <= u64::MAX / 10 {
        size = (size * 10).checked_add(u64::from(text[length] - b'0'))?;
        length += 1;
    }
    is_separator(text[length]).then_some(Parsed { is_negative, size, length })
}
