//! HDU 2614: Beat
//!
//! Depth-first search over all orders, with memoisation. README.md has the lesson.
//!
//! State: the set of problems solved, the last of them, and the minutes that it took. The order of
//! the earlier problems does not matter.

use gridkit::prelude::*;

/// `times[i][j]` is the time for problem j straight after problem i.
type Times = Vec<Vec<u8>>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Bit j is set if problem j is solved.
    solved: u32,
    last: usize,
    minutes: u8,
}

fn parse(input: &mut Input) -> Result<Times> {
    let count = input.number("the number of problems", 1..=20)?;
    let mut times = vec![vec![0; count]; count];
    for row in &mut times {
        input.numbers("a time", 0..=u8::MAX, row)?;
    }
    Ok(times)
}

/// The most problems that can be solved in all, going on from `state`.
fn search(times: &Times, state: State, memo: &mut Memo<State, usize>) -> usize {
    // Another order has led to this state before, so the result is known.
    if let Some(best) = memo.get(&state) {
        return best;
    }
    // To stop here is always allowed.
    let mut best = state.solved.count_ones() as usize;
    for next in 0..times.len() {
        let minutes = times[state.last][next];
        let is_new = state.solved & (1 << next) == 0;
        if is_new && minutes >= state.minutes {
            let after = State { solved: state.solved | (1 << next), last: next, minutes };
            best = best.max(search(times, after, memo));
        }
        // Pruning: no order can solve more than all the problems.
        if best == times.len() {
            break;
        }
    }
    memo.insert(state, best);
    best
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let times = parse(input)?;
        let start = State { solved: 1, last: 0, minutes: 0 };
        output.line(search(&times, start, &mut Memo::new()));
        Ok(())
    });
}
