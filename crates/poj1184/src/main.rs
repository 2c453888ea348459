//! POJ 1184: The Clever Typist
//!
//! A cursor stands on the first of six digits. Keys move it, raise or lower the digit under it, or
//! exchange that digit with the first or the last. Print the fewest presses that give the target.
//!
//! State: the order of the six original digits, the cursor, and which places hold a digit that has
//! been under the cursor. Values are left out, so the BFS uses only four of the keys. The visited
//! set is indexed by the Cantor rank of the order, and the rest of the state.
//!
//! Exact: a digit can be raised or lowered whenever it is under the cursor, and that affects no
//! other key. So a state costs its distance plus the differences from the target, provided that
//! every digit that differs has been under the cursor. Pruning: no order differs less than the one
//! that pairs the digits by size. So the search stops when the distance plus that lower bound is no
//! better than the best total.
//!
//! Cost: at most 5605 states with four moves each. Capacity: six digits.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::{Dense, MixedRadix};
use gridkit::permutation::{factorial, rank};
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

const PLACES: usize = 6;
const LAST: u8 = PLACES as u8 - 1;
const STATES: MixedRadix<4> = MixedRadix::new([PLACES, PLACES, 2, factorial(PLACES) as usize]);

type Digits = [u8; PLACES];

/// The digits that have been under the cursor are those up to `farthest`, and perhaps the last.
#[derive(Clone, Copy)]
struct Display {
    /// For each place, where its digit stood at the start.
    order: [u8; PLACES],
    cursor: u8,
    /// The rightmost place before the last that the cursor has been on.
    farthest: u8,
    has_touched_last: bool,
}

impl Dense for Display {
    fn index(self) -> usize {
        let Display { order, cursor, farthest, has_touched_last } = self;
        STATES.pack([farthest.into(), cursor.into(), has_touched_last.into(), rank(order) as usize])
    }
}

fn parse(input: &mut Input) -> Result<Digits> {
    let mut digits = [0; PLACES];
    digits.copy_from_slice(input.row(PLACES, "0123456789")?);
    Ok(digits)
}

impl Display {
    fn moved_to(self, cursor: u8) -> Self {
        let farthest = self.farthest.max(cursor).min(LAST - 1);
        Display { cursor, farthest, ..self.touching(cursor) }
    }

    fn exchanged_with(mut self, place: u8) -> Self {
        self.order.swap(self.cursor.into(), place.into());
        self.touching(place)
    }

    fn touching(self, place: u8) -> Self {
        Display { has_touched_last: self.has_touched_last || place == LAST, ..self }
    }

    fn presses(self, next: &mut impl Steps<Display>) {
        next.push(self.exchanged_with(0));
        next.push(self.exchanged_with(LAST));
        next.push(self.moved_to(self.cursor.saturating_sub(1)));
        next.push(self.moved_to(LAST.min(self.cursor + 1)));
    }

    /// The presses of Up and Down that give the target, unless an untouched digit is wrong.
    fn adjustments(self, start: Digits, target: Digits) -> Option<u32> {
        (0..).zip(self.order).zip(target).try_fold(0, |sum, ((place, origin), wanted)| {
            let gap = start[usize::from(origin)].abs_diff(wanted);
            let is_touched = place <= self.farthest || (place == LAST && self.has_touched_last);
            (is_touched || gap == 0).then_some(sum + u32::from(gap))
        })
    }
}

/// The sum of the differences between the two sorted lists of digits. If one list has k more digits
/// below a value than the other, then k presses must go between that value and the one below it.
fn least_adjustments(start: Digits, target: Digits) -> u32 {
    let below = |digits: Digits, value: u8| digits.iter().filter(|&&digit| digit < value).count();
    (b'1'..=b'9').map(|value| below(start, value).abs_diff(below(target, value)) as u32).sum()
}

fn solve(start: Digits, target: Digits) -> u32 {
    let mut bfs = Bfs::new(DenseSet::new(STATES.count()));
    let order = [0, 1, 2, 3, 4, 5];
    bfs.start([Display { order, cursor: 0, farthest: 0, has_touched_last: false }]);
    let (mut best, least) = (u32::MAX, least_adjustments(start, target));
    loop {
        let adjustments = bfs.layer().iter().filter_map(|shown| shown.adjustments(start, target));
        best = adjustments.fold(best, |best, presses| best.min(bfs.depth() + presses));
        if bfs.depth() + 1 + least >= best || !bfs.advance(|shown, next| shown.presses(next)) {
            return best;
        }
    }
}

fn main() {
    run(Cases::Single, |input, output| {
        output.line(solve(parse(input)?, parse(input)?));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
