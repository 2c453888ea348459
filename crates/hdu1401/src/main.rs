//! HDU 1401: Solitaire
//!
//! Four identical pieces stand on a chessboard. A move takes one to the next square of its row or
//! column, or over one piece to the square behind. Tell whether eight moves can turn one position
//! into another.
//!
//! State: a bitmask of the occupied squares. Its two projections go with it: the four rows of the
//! pieces, and their four columns. Only 330 projections differ by more than the order of the
//! pieces.
//!
//! ```text
//! bit     63 .. 56 | .. | 15 .. 8 | 7 .. 0
//! row         7    | .. |    1    |    0
//! column   7 ..  0 | .. |  7 .. 0 | 7 .. 0
//! ```
//!
//! Exact: A*, with a pattern database as its heuristic. A move changes one projection, where it is
//! a step, or a jump over a line that has a piece in it. So the fewest such moves between the row
//! projections, plus the fewest between the column projections, is admissible.
//!
//! Cost: one BFS of the 330 projections for each that a goal has. Of the 635,376 positions, the
//! heuristic prunes all but a tiny part. Capacity: any number of cases.

mod projections;

use gridkit::bitboard::{Bitboard, Square};
use gridkit::grid::Direction;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::{HashedTable, WithData};

use projections::{Projection, Projections, PIECE_COUNT};

const MOST_MOVES: u32 = 8;

#[derive(Clone, Copy, Default)]
struct Axes {
    rows: Projection,
    columns: Projection,
}

/// The key is the occupied squares. The pieces are alike, so their order in the projections makes
/// no difference.
type Position = WithData<Bitboard, Axes>;

fn parse(input: &mut Input) -> Result<Position> {
    let mut position = Position::default();
    for piece in 0..PIECE_COUNT {
        let row = input.number("a row", 1..=8)? - 1;
        let square = Square::new(row, input.number("a column", 1..=8)? - 1);
        input.require(!position.key.contains(square), "four squares", "one of them twice")?;
        position = placed(position, piece, square);
    }
    Ok(position)
}

/// The position with a piece, which is off the board, put on `square`.
fn placed(position: Position, piece: usize, square: Square) -> Position {
    let rows = position.data.rows.with(piece, square.row());
    let columns = position.data.columns.with(piece, square.column());
    Position { key: position.key | square.alone(), data: Axes { rows, columns } }
}

fn moves(position: Position, mut offer: impl FnMut(Position)) {
    let Position { key: occupied, data: axes } = position;
    for piece in 0..PIECE_COUNT {
        let from = Square::new(axes.rows.line(piece), axes.columns.line(piece)).alone();
        let lifted = Position { key: occupied - from, data: axes };
        let mut targets = Bitboard::EMPTY;
        for direction in Direction::ALL {
            let step = from.shift(direction);
            targets |= step | (step & occupied).shift(direction);
        }
        (targets - occupied).squares().for_each(|to| offer(placed(lifted, piece, to)));
    }
}

type Search = AStar<Position, HashedTable<Position>>;

fn solve(start: Position, goal: Position, database: &mut Projections, search: &mut Search) -> bool {
    let Axes { rows, columns } = goal.data;
    database.explore(rows);
    database.explore(columns);
    let (vertical, horizontal) = (database.moves_to(rows), database.moves_to(columns));
    let heuristic = |axes: Axes| vertical(axes.rows) + horizontal(axes.columns);
    let distance = search.within(MOST_MOVES).distance(
        [start],
        // The heuristic prunes most moves, and is cheaper to ask than the distance table.
        |position, next| {
            moves(position, |moved| {
                if next.cost() + heuristic(moved.data) < MOST_MOVES {
                    next.push(moved, 1);
                }
            });
        },
        |position| Some(heuristic(position.data)),
        |position| position == goal,
    );
    distance.is_some()
}

fn main() {
    let (mut database, mut search) = (Projections::new(), AStar::new(HashedTable::new(0)));
    run(Cases::UntilEnd, |input, output| {
        let is_reachable = solve(parse(input)?, parse(input)?, &mut database, &mut search);
        output.line(if is_reachable { "YES" } else { "NO" });
        Ok(())
    });
}
