//! HDU 1401: Solitaire
//!
//! Bidirectional BFS, written out: four moves from each end. README.md has the lesson.
//!
//! State: the squares of the four pieces, sorted. The pieces are alike, so their order does not
//! matter.

use gridkit::prelude::*;

const SIDE: i32 = 8;
const MOST_MOVES: u32 = 8;

/// Rows and columns count from 1, as in the input.
type Position = [Point; 4];

fn parse(input: &mut Input) -> Result<Position> {
    let mut position = Position::default();
    for piece in 0..4 {
        let row = input.number("a row", 1..=SIDE)?;
        let square = Point::new(row, input.number("a column", 1..=SIDE)?);
        input.require(!position[..piece].contains(&square), "four squares", "one of them twice")?;
        position[piece] = square;
    }
    position.sort_unstable();
    Ok(position)
}

/// The position after one piece steps or jumps, if it can.
fn play(mut position: Position, piece: usize, direction: Direction) -> Option<Position> {
    let mut to = position[piece].step(direction);
    if position.contains(&to) {
        to = to.step(direction);
    }
    let is_on_board = (1..=SIDE).contains(&to.row) && (1..=SIDE).contains(&to.column);
    if !is_on_board || position.contains(&to) {
        return None;
    }
    position[piece] = to;
    position.sort_unstable();
    Some(position)
}

/// All positions that are at most `depth` moves from `start`, by a BFS that goes layer by layer.
fn within(start: Position, depth: u32) -> FxHashSet<Position> {
    let mut visited = FxHashSet::from_iter([start]);
    let mut frontier = vec![start];
    for _ in 0..depth {
        let mut next_frontier = Vec::new();
        for position in frontier {
            for piece in 0..4 {
                for direction in Direction::ALL {
                    let Some(next) = play(position, piece, direction) else { continue };
                    if visited.insert(next) {
                        next_frontier.push(next);
                    }
                }
            }
        }
        frontier = next_frontier;
    }
    visited
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let (start, goal) = (parse(input)?, parse(input)?);
        // Every move can be undone, so the search from the goal uses the same moves.
        let (forward, backward) = (within(start, MOST_MOVES / 2), within(goal, MOST_MOVES / 2));
        output.line(if forward.is_disjoint(&backward) { "NO" } else { "YES" });
        Ok(())
    });
}
