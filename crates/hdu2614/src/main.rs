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
//! A short greedy DFS runs first. If it solves all problems, nothing can be better.
//!
//! Cost: at most n^3 steps of 2^(n - 1) / 64 words. Capacity: 20 problems, and times up to 255.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;

const MAX_PROBLEMS: usize = 20;
/// The first six problems of a set choose a bit, and the others a word.
const IN_WORD: usize = 6;
const DFS_STEPS: u32 = 500;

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

/// Looks for a way to solve all the problems `left`, the quickest first, until its budget is spent.
fn solves_all(contest: &Contest, last: usize, time: u8, left: u32, budget: &mut u32) -> bool {
    let times = &contest.times[last];
    let mut choices = ones(left).fold(0, |set, next| set | u32::from(times[next] >= time) << next);
    while let Some(next) = ones(choices).min_by_key(|&next| times[next]).filter(|_| *budget > 0) {
        (choices, *budget) = (choices ^ 1 << next, *budget - 1);
        if solves_all(contest, next, times[next], left ^ 1 << next, budget) {
            return true;
        }
    }
    left == 0
}

fn solve(contest @ &Contest { count, ref times }: &Contest) -> u32 {
    if solves_all(contest, 0, 0, (1 << count) - 2, &mut { DFS_STEPS }) {
        return count as u32;
    }
    let words = ((1 << (count - 1)) + 63) / 64;
    let mut ending_at: Vec<Bitset> = vec![vec![0; words]; count];
    ending_at[0][0] = 1;
    let all_times = || times[..count].iter().flat_map(|row| &row[..count]).copied();
    let (mut next_time, mut reached) = (all_times().min(), 1u32);
    while let Some(time) = next_time {
        let mut pending = reached;
        while pending != 0 {
            for last in ones(pending) {
                pending &= !(1 << last);
                let from = std::mem::take(&mut ending_at[last]);
                for next in (1..count).filter(|&next| next != last && times[last][next] == time) {
                    pending |= u32::from(step(&from, next, &mut ending_at[next])) << next;
                }
                (ending_at[last], reached) = (from, reached | pending);
            }
        }
        next_time = all_times().filter(|&later| later > time).min();
    }
    let mut most = 0;
    for word in (0..words).rev() {
        if word.count_ones() + IN_WORD as u32 > most {
            let sets = ones(ending_at.iter().fold(0, |sets, bitset| sets | bitset[word]));
            most = sets.map(|bit| (64 * word + bit).count_ones()).fold(most, u32::max);
        }
    }
    1 + most
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        output.line(solve(&parse(input)?));
        Ok(())
    });
}
