//! HDU 1664: Different Digits
//!
//! Breadth-first search over remainders, once for each set of digits. README.md has the lesson.
//!
//! State: the remainder of the digits written so far. Two different digits always suffice: two of
//! the numbers 1, 11, 111, ... share a remainder, and their difference has only ones and zeros.

use gridkit::prelude::*;

/// A number in the queue: the one at the place `parent`, with `digit` written after it.
#[derive(Clone, Copy)]
struct Number {
    remainder: u32,
    length: u32,
    parent: u32,
    digit: u8,
}

/// Follows the parent links back to the empty number.
fn spell(queue: &[Number], mut number: Number) -> Vec<u8> {
    let mut text = Vec::new();
    while number.length > 0 {
        text.push(b'0' + number.digit);
        number = queue[number.parent as usize];
    }
    text.reverse();
    text
}

/// The least multiple with at most `max_length` of the `digits`, which are in rising order.
fn least_multiple(divisor: u32, digits: &[u8], max_length: u32) -> Option<Vec<u8>> {
    let mut visited = vec![false; divisor as usize];
    // Nothing is removed from the queue, because the parent links point into it.
    let mut queue = Vec::with_capacity(divisor as usize);
    queue.push(Number { remainder: 0, length: 0, parent: 0, digit: 0 });
    let mut head = 0;
    while head < queue.len() && queue[head].length < max_length {
        let from = queue[head];
        for &digit in digits {
            let is_leading_zero = from.length == 0 && digit == 0;
            let remainder = (from.remainder * 10 + u32::from(digit)) % divisor;
            if is_leading_zero || visited[remainder as usize] {
                continue;
            }
            let number = Number { remainder, length: from.length + 1, parent: head as u32, digit };
            if remainder == 0 {
                return Some(spell(&queue, number));
            }
            visited[remainder as usize] = true;
            queue.push(number);
        }
        head += 1;
    }
    None
}

/// Replaces `best`, which is empty at first, if the `digits` give a smaller multiple.
fn improve(best: &mut Vec<u8>, divisor: u32, digits: &[u8]) {
    // Pruning: a number that is longer than the best is also greater.
    let max_length = if best.is_empty() { u32::MAX } else { best.len() as u32 };
    if let Some(multiple) = least_multiple(divisor, digits, max_length) {
        if best.is_empty() || multiple.len() < best.len() || multiple < *best {
            *best = multiple;
        }
    }
}

fn main() {
    run(Cases::Until("0"), |input, output| {
        let divisor = input.number("n", 1..=1_000_000)?;
        let mut best = Vec::new();
        for digit in 1..=9 {
            improve(&mut best, divisor, &[digit]);
        }
        if best.is_empty() {
            for low in 0..=8 {
                for high in low + 1..=9 {
                    improve(&mut best, divisor, &[low, high]);
                }
            }
        }
        output.line(best);
        Ok(())
    });
}
