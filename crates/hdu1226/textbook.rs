//! HDU 1226: Super Password
//!
//! Breadth-first search over remainders, with its parent links written out. README.md has the
//! lesson.
//!
//! State: the remainder of the digits written so far. Two numbers with one remainder become
//! multiples by the same further digits, so only the smaller is needed.

use std::collections::VecDeque;

use gridkit::prelude::*;

const MAX_LENGTH: usize = 500;
const NUMERALS: &[u8; 16] = b"0123456789ABCDEF";

struct Lock {
    divisor: usize,
    base: usize,
    /// In rising order.
    digits: Vec<usize>,
}

/// How a remainder was first reached: by adding `digit` to a number with the remainder `parent`.
#[derive(Clone, Copy)]
struct Link {
    parent: usize,
    digit: usize,
}

fn parse(input: &mut Input) -> Result<Lock> {
    let divisor = input.number("the divisor", 0..=1_000_000)?;
    let base = input.number("the base", 2..=16)?;
    let mut digits = Vec::new();
    for _ in 0..input.number("the number of digits", 1..=100)? {
        digits.push(input.token("a digit below the base", |token| {
            NUMERALS[..base].iter().position(|&numeral| token.eq_ignore_ascii_case(&[numeral]))
        })?);
    }
    digits.sort_unstable();
    Ok(Lock { divisor, base, digits })
}

/// Follows the links from the multiple back to the empty number. Both have the remainder 0.
fn spell(links: &[Option<Link>]) -> Option<Vec<u8>> {
    let (mut number, mut remainder) = (Vec::new(), 0);
    while number.is_empty() || remainder != 0 {
        let link = links[remainder]?;
        number.push(NUMERALS[link.digit]);
        remainder = link.parent;
    }
    number.reverse();
    Some(number)
}

fn password(lock: &Lock) -> Option<Vec<u8>> {
    if lock.divisor == 0 {
        return lock.digits.contains(&0).then(|| vec![b'0']);
    }
    // A remainder is visited once it has a link. The start has none, so 0 can be reached again.
    let mut links: Vec<Option<Link>> = vec![None; lock.divisor];
    let mut queue = VecDeque::from([0]);
    while let Some(parent) = queue.pop_front() {
        // Rising digits keep the numbers in the queue in rising order.
        for &digit in &lock.digits {
            let is_leading_zero = parent == 0 && digit == 0;
            let remainder = (parent * lock.base + digit) % lock.divisor;
            if is_leading_zero || links[remainder].is_some() {
                continue;
            }
            links[remainder] = Some(Link { parent, digit });
            if remainder == 0 {
                return spell(&links).filter(|number| number.len() <= MAX_LENGTH);
            }
            queue.push_back(remainder);
        }
    }
    None
}

fn main() {
    run(Cases::Counted, |input, output| {
        output.line_or(password(&parse(input)?), "give me the bomb please");
        Ok(())
    });
}
