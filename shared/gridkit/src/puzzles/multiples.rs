//! The least multiple of a number that can be written with given digits.

use crate::pack::{ones, Dense};
use crate::store::{DenseSet, Visited};

const NUMERALS: &[u8; 16] = b"0123456789ABCDEF";

/// The numbers that are wanted: those that `base` writes with only the `digits`.
#[derive(Clone, Copy, Debug)]
pub struct DigitRules {
    /// From 2 to 16.
    pub base: u32,
    /// Bit `d` allows the digit `d`, which must be below the base.
    pub digits: u16,
    /// The most digits that a number may have.
    pub max_length: usize,
}

/// A search over remainders that builds a multiple from both of its ends.
///
/// Two beginnings with one remainder can be continued in the same ways, so only the least is kept;
/// and so with two endings of one length. An ending of k digits is dropped unless it is a multiple
/// of gcd(divisor, base^k), which the digits before it cannot mend. If some ending survives at
/// every length, repeating a long one gives a multiple, so the search always ends.
///
/// ```
/// use gridkit::puzzles::multiples::{Multiples, DigitRules};
///
/// let mut multiples = Multiples::new(100);
/// let ones_and_twos = DigitRules { base: 10, digits: 0b110, max_length: 50 };
/// assert_eq!(multiples.least(32, ones_and_twos), Some(&b"2112"[..]));
/// assert_eq!(multiples.least(15, ones_and_twos), None);
/// ```
///
/// # Complexity
/// Typically O(sqrt(divisor)) remainders on each side.
pub struct Multiples {
    heads: Side,
    tails: Side,
    text: Vec<u8>,
    max_divisor: u32,
    /// The sides have room for the remainders below this.
    room: u32,
}

/// The digits at one end of a number.
#[derive(Clone, Copy, Default)]
struct Part {
    remainder: u32,
    /// The digit nearest to the middle.
    digit: u8,
    /// The place in its [`Side`] of this part without that digit.
    shorter: u32,
}

impl Dense for Part {
    #[inline]
    fn index(self) -> usize {
        self.remainder as usize
    }
}

/// Parts in order of length and then of value, from the empty one.
struct Side {
    parts: Vec<Part>,
    layer_start: usize,
    remainders: DenseSet,
}

impl Side {
    fn new(max_divisor: u32) -> Self {
        Side { parts: Vec::new(), layer_start: 0, remainders: DenseSet::new(max_divisor as usize) }
    }

    fn restart(&mut self) {
        self.remainders.clear_known(&self.parts);
        self.parts.clear();
        self.parts.push(Part::default());
        self.layer_start = 0;
    }

    fn layer(&self) -> &[Part] {
        &self.parts[self.layer_start..]
    }

    /// Begins a new layer, and gives the places of the one before.
    fn next_layer(&mut self) -> std::ops::Range<usize> {
        std::mem::replace(&mut self.layer_start, self.parts.len())..self.parts.len()
    }

    #[inline]
    fn offer(&mut self, remainder: u32, digit: usize, shorter: usize) {
        let part = Part { remainder, digit: digit as u8, shorter: shorter as u32 };
        if self.remainders.visit(part, 0) {
            self.parts.push(part);
        }
    }

    /// Writes the digits of the last layer's part with this remainder, from the middle outwards.
    fn write_digits(&self, remainder: u32, text: &mut Vec<u8>) {
        let found = self.parts.iter().rposition(|part| part.remainder == remainder);
        let mut place = found.unwrap_or(0);
        while place != 0 {
            text.push(NUMERALS[usize::from(self.parts[place].digit)]);
            place = self.parts[place].shorter as usize;
        }
    }
}

impl Multiples {
    /// A search for divisors up to `max_divisor`, which must be below 2^28.
    pub fn new(max_divisor: u32) -> Self {
        assert!(max_divisor < 1 << 28, "divisors must be below 2^28");
        Multiples {
            heads: Side::new(0),
            tails: Side::new(0),
            text: Vec::new(),
            max_divisor,
            room: 0,
        }
    }

    /// The least positive multiple of `divisor` with such digits, in `0-9` and `A-F`.
    ///
    /// # Panics
    /// If `divisor` is 0 or above the `max_divisor` given to [`new`](Self::new), or if the
    /// rules are not as [`DigitRules`] asks.
    pub fn least(&mut self, divisor: u32, rules: DigitRules) -> Option<&[u8]> {
        assert!((1..=self.max_divisor).contains(&divisor), "the divisor is out of range");
        let is_sound = (2..=16).contains(&rules.base) && u32::from(rules.digits) >> rules.base == 0;
        assert!(is_sound, "a base is from 2 to 16, and above all its digits");
        self.text.clear();
        if rules.digits > 1 && rules.digits.is_power_of_two() {
            let digit = rules.digits.trailing_zeros();
            let length = repunit_length(divisor / gcd(divisor, digit), rules.base)?;
            if length > rules.max_length {
                return None;
            }
            self.text.resize(length, NUMERALS[digit as usize]);
        } else {
            let (head, tail) = self.meet(divisor, rules)?;
            self.heads.write_digits(head, &mut self.text);
            self.text.reverse();
            self.tails.write_digits(tail, &mut self.text);
        }
        Some(&self.text)
    }

    /// Lengthens the thinner side by a digit until a head and a tail make a multiple, and gives
    /// their remainders.
    fn meet(&mut self, divisor: u32, rules: DigitRules) -> Option<(u32, u32)> {
        let DigitRules { base, digits, max_length } = rules;
        if divisor > self.room {
            self.room = divisor.next_power_of_two();
            (self.heads, self.tails) = (Side::new(self.room), Side::new(self.room));
        }
        let Multiples { heads, tails, .. } = self;
        heads.restart();
        tails.restart();
        tails.remainders.visit(Part::default(), 0);
        // What the last digit of a head is worth: base^(length of the tails).
        let mut weight = 1 % divisor;
        for length in 1..=max_length {
            if length == 1 || heads.layer().len() < tails.layer().len() {
                for shorter in heads.next_layer() {
                    let shifted = heads.parts[shorter].remainder * base;
                    for digit in ones(digits & !u16::from(length == 1)) {
                        heads.offer((shifted + digit as u32) % divisor, digit, shorter);
                    }
                }
            } else {
                let layer = tails.next_layer();
                tails.remainders.clear_known(&tails.parts[layer.clone()]);
                let settled = gcd(divisor, weight * base);
                for digit in ones(digits) {
                    for shorter in layer.clone() {
                        let value = digit as u32 * weight + tails.parts[shorter].remainder;
                        if value % settled == 0 {
                            tails.offer(value % divisor, digit, shorter);
                        }
                    }
                }
                weight = weight * base % divisor;
            }
            if heads.layer().is_empty() || tails.layer().is_empty() {
                break;
            }
            for &head in heads.layer() {
                let lack = product(head.remainder, divisor - weight, divisor);
                if tails.remainders.contains(lack) {
                    return Some((head.remainder, lack));
                }
            }
        }
        None
    }
}

/// The fewest ones that make a multiple of `divisor`. L ones are (base^L - 1) / (base - 1), so L is
/// the order of the base modulo divisor x (base - 1), and an order divides Euler's totient.
fn repunit_length(divisor: u32, base: u32) -> Option<usize> {
    if gcd(divisor, base) > 1 {
        return None;
    }
    let modulus = divisor * (base - 1);
    let mut length = prime_factors(modulus).fold(modulus, |rest, prime| rest - rest / prime);
    for prime in prime_factors(length) {
        while length % prime == 0 && power(base, length / prime, modulus) == 1 {
            length /= prime;
        }
    }
    Some(length as usize)
}

/// Each prime that divides `rest`, once.
fn prime_factors(mut rest: u32) -> impl Iterator<Item = u32> {
    let mut prime = 2;
    std::iter::from_fn(move || {
        if rest == 1 {
            return None;
        }
        while rest % prime != 0 {
            prime = if prime > rest / prime { rest } else { prime + 1 + prime % 2 };
        }
        while rest % prime == 0 {
            rest /= prime;
        }
        Some(prime)
    })
}

fn power(base: u32, exponent: u32, modulus: u32) -> u32 {
    (0..u32::BITS - exponent.leading_zeros()).rev().fold(1, |so_far, bit| {
        let factor = if exponent >> bit & 1 == 1 { base } else { 1 };
        product(product(so_far, so_far, modulus), factor, modulus)
    })
}

#[inline]
fn product(left: u32, right: u32, modulus: u32) -> u32 {
    (u64::from(left) * u64::from(right) % u64::from(modulus)) as u32
}

fn gcd(mut left: u32, mut right: u32) -> u32 {
    while right != 0 {
        (left, right) = (right, left % right);
    }
    left
}
