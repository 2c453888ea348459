//! POJ 1184: The Clever Typist
//!
//! BFS over the four keys that change no value. Up and Down are counted afterwards. README.md has
//! the lesson.
//!
//! State: the order of the six original digits, the cursor, and the set of the digits that have
//! been under the cursor. Only those can be raised or lowered.

use gridkit::prelude::*;

const PLACES: usize = 6;
const LAST: usize = PLACES - 1;

type Digits = [u8; PLACES];

/// A digit is named after its place at the start, from 0 to 5, and not after its value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// For each place, the digit that stands there now.
    order: [u8; PLACES],
    cursor: usize,
    /// Bit k is set if digit k has been under the cursor.
    touched: u8,
}

fn parse(input: &mut Input) -> Result<Digits> {
    let row = input.row(PLACES, "0123456789")?;
    Ok(std::array::from_fn(|place| row[place] - b'0'))
}

fn moves(state: &State, next: &mut Vec<State>) {
    let (mut swap0, mut swap1, mut left, mut right) = (*state, *state, *state, *state);
    swap0.order.swap(state.cursor, 0);
    swap1.order.swap(state.cursor, LAST);
    left.cursor = state.cursor.saturating_sub(1);
    right.cursor = LAST.min(state.cursor + 1);
    for mut after in [swap0, swap1, left, right] {
        // An exchange, too, can bring a new digit under the cursor.
        after.touched |= 1 << after.order[after.cursor];
        next.push(after);
    }
}

/// The presses of Up and Down that give the target, or `None` if an untouched digit is wrong.
fn ups_and_downs(state: &State, start: Digits, target: Digits) -> Option<u32> {
    let mut presses = 0;
    for (place, digit) in state.order.into_iter().enumerate() {
        let difference = start[usize::from(digit)].abs_diff(target[place]);
        if difference > 0 && state.touched & (1 << digit) == 0 {
            return None;
        }
        presses += u32::from(difference);
    }
    Some(presses)
}

fn fewest_presses(start: Digits, target: Digits) -> u32 {
    let first = State { order: [0, 1, 2, 3, 4, 5], cursor: 0, touched: 1 };
    // A farther state may need fewer Ups and Downs, so all are tried. Some touch every digit, so
    // there is always an answer.
    let mut best = u32::MAX;
    for (state, distance) in bfs_distances([first], u32::MAX, moves).iter() {
        if let Some(presses) = ups_and_downs(state, start, target) {
            best = best.min(distance + presses);
        }
    }
    best
}

fn main() {
    run(Cases::Single, |input, output| {
        output.line(fewest_presses(parse(input)?, parse(input)?));
        Ok(())
    });
}
