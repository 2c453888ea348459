//! HDU 2614: Beat
//!
//! Problem j takes T[i][j] minutes straight after problem i. Starting from problem 0, each problem
//! must take at least as long as the one before. Print the most problems that can be solved.
//!
//! State: the bitmask of the problems solved, and the last of them. For each last problem, a bitset
//! tells which bitmasks can be reached, so one step of this bitmask DP moves 64 of them at a time.
//! Problem 0 is always solved and has no bit:
//!
//! ```text
//! problem   n-1 .. 8 7 | 6 5 4 3 2 1
//! chooses     the word | the bit in the word
//! ```
//!
//! Exact: the times are taken in increasing order, and the steps of each time are repeated until
//! they reach nothing new. All that was reached before ended on a step no slower, so it may go on.
//! Once all problems are solved nothing can be better.
//!
//! Cost: at most n^3 steps of 2^(n - 1) / 64 words. Capacity: 20 problems, and times up to 255.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;

const MAX_PROBLEMS: usize = 20;
/// The first six problems of a set choose a bit, and the others a word.
const IN_WORD: usize = 6;

struct Contest {
    count: usize,
    times: [[u8; MAX_PROBLEMS]; MAX_PROBLEMS],
}

/// A bit for each set of problems. Problem 0 is in them all, so problem p is bit p - 1 of a set.
type Bitset = Vec<u64>;

fn parse(input: &mut Input) -> Result<Contest> {
    let count = input.number("the number of problems", 1..=MAX_PROBLEMS)?;
    let mut times = [[0; MAX_PROBLEMS]; MAX_PROBLEMS];
    for row in &mut times[..count] {
        input.numbers("a time", 0..=u8::MAX, &mut row[..count])?;
    }
    Ok(Contest { count, times })
}

/// Adds `problem` to each set in `from` that lacks it, and tells whether `to` gains a set by that.
fn step(from: &[u64], problem: usize, to: &mut [u64]) -> bool {
    let mut gained = 0;
    let mut add = |word: &mut u64, sets: u64| {
        gained |= sets & !*word;
        *word |= sets;
    };
    if problem <= IN_WORD {
        let distance = 1 << (problem - 1);
        // Runs of `distance` ones and zeros in turn: the sets that lack the problem.
        let lacking = u64::MAX / ((1 << distance) + 1);
        to.iter_mut().zip(from).for_each(|(word, sets)| add(word, (sets & lacking) << distance));
    } else {
        let distance = 1 << (problem - 1 - IN_WORD);
        for (to, from) in to.chunks_exact_mut(2 * distance).zip(from.chunks_exact(2 * distance)) {
            to[distance..].iter_mut().zip(from).for_each(|(word, &sets)| add(word, sets));
        }
    }
    gained != 0
}

fn largest_set(bitset: &[u64]) -> u32 {
    let mut largest = 0;
    for (index, &word) in bitset.iter().enumerate().rev() {
        if index.count_ones() + IN_WORD as u32 > largest {
            largest = ones(word).map(|bit| (64 * index + bit).count_ones()).fold(largest, u32::max);
        }
    }
    largest
}

fn solve(&Contest { count, ref times }: &Contest, ending_at: &mut [Bitset]) -> u32 {
    let everything = (1 << (count - 1)) - 1;
    for bitset in &mut ending_at[..count] {
        bitset.clear();
        bitset.resize(everything / 64 + 1, 0);
    }
    ending_at[0][0] = 1;

    let all_times = || times[..count].iter().flat_map(|row| &row[..count]).copied();
    let mut next_time = all_times().min();
    let mut reached = 1u32;
    while let Some(time) = next_time {
        let mut pending = reached;
        while pending != 0 {
            for last in ones(pending) {
                pending &= !(1 << last);
                let from = std::mem::take(&mut ending_at[last]);
                for next in (1..count).filter(|&next| next != last && times[last][next] == time) {
                    pending |= u32::from(step(&from, next, &mut ending_at[next])) << next;
                    if ending_at[next][everything / 64] >> (everything % 64) == 1 {
                        return count as u32;
                    }
                }
                ending_at[last] = from;
                reached |= pending;
            }
        }
        next_time = all_times().filter(|&later| later > time).min();
    }
    1 + ending_at[..count].iter().map(|bitset| largest_set(bitset)).fold(0, u32::max)
}

fn main() {
    let mut ending_at = vec![Bitset::new(); MAX_PROBLEMS];
    run(Cases::UntilEnd, |input, output| {
        output.line(solve(&parse(input)?, &mut ending_at));
        Ok(())
    });
}
