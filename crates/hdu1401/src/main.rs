//! HDU 1401: Solitaire
//!
//! Four identical pieces stand on a chessboard. A move takes one to the next square of its row or
//! column, or over one piece to the square behind. Tell whether eight moves can turn one position
//! into another.
//!
//! State: the set of occupied squares. Its two shadows go with it: the four rows of the pieces, and
//! their four columns. Only 330 shadows differ by more than the order of the pieces.
//!
//! Exact: A*. A move changes one shadow, where it is a step, or a jump over a line that has a piece
//! in it. So the fewest such moves between the row shadows, plus the fewest between the column
//! shadows, is a lower bound.
//!
//! Cost: one search of the 330 shadows for each that a goal casts. Of the 635,376 positions, the
//! bound leaves a case a tiny part.

mod shadows;

use std::hash::{Hash, Hasher};

use gridkit::bitboard::{Bitboard, Square};
use gridkit::grid::Direction;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::HashedTable;

use shadows::{Shadow, Shadows, PIECE_COUNT};

const MOST_MOVES: u32 = 8;

#[derive(Clone, Copy, Default)]
struct Position {
    occupied: Bitboard,
    rows: Shadow,
    columns: Shadow,
}

/// The pieces are alike, so their order in the shadows is no difference.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.occupied == other.occupied
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.occupied.hash(hasher);
    }
}

fn parse(input: &mut Input) -> Result<Position> {
    let mut position = Position::default();
    for piece in 0..PIECE_COUNT {
        let row = input.number("a row", 1..=8)? - 1;
        let square = Square::new(row, input.number("a column", 1..=8)? - 1);
        input.require(!position.occupied.contains(square), "four squares", "one of them twice")?;
        position = position.with(piece, square);
    }
    Ok(position)
}

impl Position {
    /// The position with a piece, which is off the board, put on `square`.
    fn with(self, piece: usize, square: Square) -> Self {
        Position {
            occupied: self.occupied | square.alone(),
            rows: self.rows.with(piece, square.row()),
            columns: self.columns.with(piece, square.column()),
        }
    }

    fn moves(self, mut offer: impl FnMut(Position)) {
        for piece in 0..PIECE_COUNT {
            let from = Square::new(self.rows.line(piece), self.columns.line(piece)).alone();
            let lifted = Position { occupied: self.occupied - from, ..self };
            let mut targets = Bitboard::EMPTY;
            for direction in Direction::ALL {
                let step = from.shift(direction);
                targets |= step | (step & self.occupied).shift(direction);
            }
            (targets - self.occupied).squares().for_each(|to| offer(lifted.with(piece, to)));
        }
    }
}

type Search = AStar<Position, HashedTable<Position>>;

fn solve(start: Position, goal: Position, shadows: &mut Shadows, search: &mut Search) -> bool {
    shadows.explore(goal.rows);
    shadows.explore(goal.columns);
    let (vertical, horizontal) = (shadows.moves_to(goal.rows), shadows.moves_to(goal.columns));
    let least_moves = |position: Position| vertical(position.rows) + horizontal(position.columns);
    let moves = search.within(MOST_MOVES).distance(
        [start],
        // Most moves fail the bound, which is cheaper to ask than the table of positions.
        |position, next| {
            position.moves(|moved| {
                if next.cost() + least_moves(moved) < MOST_MOVES {
                    next.push(moved, 1);
                }
            });
        },
        |position| Some(least_moves(position)),
        |position| position == goal,
    );
    moves.is_some()
}

fn main() {
    let (mut shadows, mut search) = (Shadows::new(), AStar::new(HashedTable::new(0)));
    run(Cases::UntilEnd, |input, output| {
        let is_reachable = solve(parse(input)?, parse(input)?, &mut shadows, &mut search);
        output.line(if is_reachable { "YES" } else { "NO" });
        Ok(())
    });
}
