//! Text taken several bytes at a time.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// The bytes that are classified at once.
pub(crate) const BLOCK: usize = 64;

#[inline]
pub(crate) fn word_at(text: &[u8], start: usize) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[start..start + 8]);
    u64::from_le_bytes(bytes)
}

/// The places in a block whose values `is_wanted` picks, as a mask.
#[inline]
pub(crate) fn places<T: Copy>(block: &[T], is_wanted: impl Fn(T) -> bool) -> u64 {
    let mut flags = [0; BLOCK];
    flags.iter_mut().zip(block).for_each(|(flag, &value)| *flag = u8::from(is_wanted(value)));
    // The product moves the low bits of eight bytes next to each other, at the top.
    let eight = |at: usize| word_at(&flags, 8 * at).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (0..BLOCK / 8).fold(0, |mask, at| mask | eight(at) << (8 * at))
}

/// How many of a word's first bytes are digits.
#[inline]
pub(crate) fn leading_digits(word: u64) -> usize {
    let values = word ^ (EACH_BYTE * 0x30);
    let above_nine = (values.wrapping_add(EACH_BYTE * 0x76) | values) & (EACH_BYTE * 0x80);
    above_nine.trailing_zeros() as usize / 8
}

/// The value of a word's first `length` bytes, which are one to eight digits.
#[inline]
pub(crate) fn decimal_value(word: u64, length: usize) -> i64 {
    let digits = word.wrapping_shl(64u32.wrapping_sub(8 * length as u32)) & (EACH_BYTE * 0x0f);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let quads = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (quads.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}

/// The digits of a value below 10^8, one in each byte. The products divide by 100 and by 10.
#[inline]
pub(crate) fn eight_digits(value: u64) -> u64 {
    let quads = (value / 10_000) | (value % 10_000) << 32;
    let hundreds = (quads * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = hundreds | (quads - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}

/// How many of a word's first bytes are above the space.
#[inline]
pub(crate) fn leading_visible(word: u64) -> usize {
    let blanks = word.wrapping_sub(EACH_BYTE * 0x21) & !word & (EACH_BYTE * 0x80);
    blanks.trailing_zeros() as usize / 8
}

/// For each place in a block, the value of the one or two digits just before it.
#[inline]
pub(crate) fn two_digit_values(text: &[u8]) -> [u8; BLOCK] {
    let digit = |byte: u8| byte.saturating_sub(b'0');
    let mut values = [0; BLOCK];
    values[1] = digit(text[0]);
    for (value, at) in values[2..].iter_mut().zip(0..) {
        *value = digit(text[at]).wrapping_mul(10).wrapping_add(digit(text[at + 1]));
    }
    values
}

/// For each two bytes of a block: the digit's value if they are a space and a digit, or else more
/// than 9.
#[inline]
pub(crate) fn spaced_digits(text: &[u8]) -> [u16; BLOCK / 2] {
    let pair = |at: usize| u16::from_le_bytes([text[2 * at], text[2 * at + 1]]);
    std::array::from_fn(|at| (pair(at) ^ u16::from_le_bytes(*b" 0")).swap_bytes())
}
