//! HDU 2953: Rubiks Cube
//!
//! Print the fewest quarter turns that give each face of a 2 x 2 x 2 cube one colour.
//!
//! State: two numbers, the Cantor rank of the corners and their twists in base 3. A table for each
//! says what a turn does to it. Rotating the whole cube is free, so one corner stays fixed and only
//! the three faces away from it turn.
//!
//! Exact: meeting in the middle. A DFS from the goal marks the cubes at an odd distance up to 7. A
//! cube that is farther away needs 7 turns more than its shortest way to a mark, which iterative
//! deepening finds. Each turn changes the parity of the corners, so every second length is skipped.
//! Pruning: no turn is followed by its inverse, and a half turn is made only clockwise, since both
//! ways give the same cube.
//!
//! Cost: about 4.6^7 cubes once, then 4.6^(d - 7) for a case of d turns, where d is at most 14, or
//! 4.6^6 for a case near the goal. Capacity: any number of cases.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::Dense;
use gridkit::permutation::rank;
use gridkit::puzzles::cube::{Cube, Net};
use gridkit::store::{DenseSet, Visited};

const RADIUS: usize = 7;
const ORDERS: usize = 5040;
const TWISTS: usize = 729;
/// The turns that may follow each turn, and last those that may come first. They are numbered as
/// in [`Cube::neighbours`]: each clockwise turn, and then its inverse.
const FOLLOWERS: [&[usize]; 7] = [
    &[0, 2, 3, 4, 5],
    &[2, 3, 4, 5],
    &[0, 1, 2, 4, 5],
    &[0, 1, 4, 5],
    &[0, 1, 2, 3, 4],
    &[0, 1, 2, 3],
    &[0, 1, 2, 3, 4, 5],
];

#[derive(Clone, Copy, PartialEq)]
struct State {
    order: usize,
    twist: usize,
}

impl State {
    fn of(cube: Cube) -> Self {
        // The fixed corner is first, so the rank is below 7!. The last twist follows from the rest.
        let twist = cube.twists()[1..7].iter().fold(0, |all, &twist| 3 * all + usize::from(twist));
        State { order: rank(cube.corners()) as usize, twist }
    }
}

impl Dense for State {
    /// Its place among the cubes of its parity: ranks 2n and 2n + 1 differ by one exchange.
    fn index(self) -> usize {
        self.order / 2 * TWISTS + self.twist
    }
}

fn parse(input: &mut Input) -> Result<Cube> {
    let mut stickers = [0; 24];
    for pair in stickers.chunks_mut(2) {
        pair.copy_from_slice(input.row(2, "GROBYW")?);
    }
    // The band is given from the front face on, and a `Net` begins it at the left face.
    stickers[4..12].rotate_right(2);
    stickers[12..20].rotate_right(2);
    Net::new(stickers).position(input)
}

/// For each value of one number of the state, its value after each turn.
fn move_table(count: usize, number: impl Fn(State) -> usize) -> Vec<[u16; 6]> {
    let (mut table, mut stack) = (vec![[u16::MAX; 6]; count], vec![(0, Cube::SOLVED)]);
    while let Some((from, cube)) = stack.pop() {
        for (turn, turned) in cube.neighbours().into_iter().enumerate().step_by(2) {
            let to = number(State::of(turned));
            if table[to] == [u16::MAX; 6] && to != 0 {
                stack.push((to, turned));
            }
            (table[from][turn], table[to][turn + 1]) = (to as u16, from as u16);
        }
    }
    table
}

struct Moves {
    orders: Vec<[u16; 6]>,
    twists: Vec<[u16; 6]>,
}

impl Moves {
    /// Whether some way of exactly `turns` ends at a state that `is_goal`.
    fn any(&self, from: State, turns: usize, mut is_goal: impl FnMut(State) -> bool) -> bool {
        match turns {
            0 => is_goal(from),
            _ => self.dfs(from, FOLLOWERS.len() - 1, turns, &mut is_goal),
        }
    }

    fn dfs(
        &self,
        at: State,
        last: usize,
        left: usize,
        is_goal: &mut impl FnMut(State) -> bool,
    ) -> bool {
        let (orders, twists) = (&self.orders[at.order], &self.twists[at.twist]);
        let after = |turn: usize| State { order: orders[turn].into(), twist: twists[turn].into() };
        match left {
            // A needless last turn does no harm, and a loop of a fixed length is faster.
            1 => (0..6).fold(false, |any, turn| any | is_goal(after(turn))),
            _ => FOLLOWERS[last].iter().any(|&turn| self.dfs(after(turn), turn, left - 1, is_goal)),
        }
    }
}

fn solve(cube: Cube, moves: &Moves, marks: &DenseSet) -> Option<usize> {
    let (start, solved) = (State::of(cube), State::of(Cube::SOLVED));
    let parity = usize::from(cube.is_odd());
    let reaches_mark = |&turns: &usize| moves.any(start, turns, |end| marks.contains(end));
    let to_mark = (1 - parity..).step_by(2).find(reaches_mark)?;
    // Only a cube that is marked, or next to a mark, can be nearer than the radius.
    let mut fewer = (parity..RADIUS).step_by(2).filter(|_| to_mark <= 1);
    fewer.find(|&turns| moves.any(start, turns, |end| end == solved)).or(Some(RADIUS + to_mark))
}

fn main() {
    let orders = move_table(ORDERS, |state| state.order);
    let moves = Moves { orders, twists: move_table(TWISTS, |state| state.twist) };
    let mut marks = DenseSet::new(ORDERS / 2 * TWISTS);
    // A fresh page of memory costs the system more if it is read before it is written.
    Visited::<State>::clear(&mut marks);
    for turns in (1..=RADIUS).step_by(2) {
        moves.any(State::of(Cube::SOLVED), turns, |end| {
            marks.visit(end, 0);
            false
        });
    }
    run(Cases::Counted, |input, output| {
        output.line_or(solve(parse(input)?, &moves, &marks), "");
        Ok(())
    });
}
