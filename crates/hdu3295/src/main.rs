//! HDU 3295: An interesting mobile game
//!
//! A move removes a group of joined blocks of one colour, however small; blocks then fall and
//! empty columns close up. Print the fewest moves that empty the board.
//!
//! State: the board. Nothing falls before the first move.
//!
//! Exact: a beam search finds some solution, and IDA* under the bounds of [`bound`] and [`camps`]
//! looks for a shorter one. Two moves with a whole column between them can be exchanged, so they are
//! only tried left one first. Moves are tried from the left, so the first of the shortest solutions
//! keeps that rule, and is the first to reach each of its boards.
//!
//! Cost: exponential in the gap between the answer and the bounds. A random board or a regular
//! pattern takes milliseconds. One on which no neighbours match may take many seconds, and one
//! whose neighbouring columns share just a few stray blocks' colours may be out of reach.
//!
//! Capacity: 6 x 6 cells, 4 colours. A board is refused after 60 million positions, which take about
//! half a minute.

mod beam;
mod bound;
mod camps;

use std::hash::{Hash, Hasher};

use bound::Bound;
use camps::Camps;
use gridkit::bitboard::Bitboard;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{Branches, IdaStar, WeightedSteps};
use gridkit::store::HashedTable;
use gridkit::tiles::SmallPile;

const MAX_SIDE: usize = 6;
const COLOUR_COUNT: usize = 4;
const MOST_REMEMBERED: usize = 7 << 15;
const MOST_EXPANDED: u32 = 60_000_000;

/// A board, which alone tells positions apart.
#[derive(Clone, Copy, Eq)]
struct Position {
    board: SmallPile,
    /// The next move must reach this column, or one to its right.
    leftmost: u32,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.board.hash(hasher);
    }
}

fn parse(input: &mut Input) -> Result<SmallPile> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    SmallPile::read(input, height, width, 0..=COLOUR_COUNT as u8)
}

fn by_colour(board: SmallPile) -> [Bitboard; COLOUR_COUNT] {
    [1, 2, 3, 4].map(|colour| board.of_colour(colour))
}

/// The groups of some colours' blocks, from the left.
fn groups(blocks: [Bitboard; COLOUR_COUNT]) -> impl Iterator<Item = Bitboard> {
    let mut rest = blocks.into_iter().fold(Bitboard::EMPTY, |all, own| all | own);
    std::iter::from_fn(move || {
        let first = rest.first();
        let own =
            blocks.into_iter().fold(first, |found, own| if own.meets(first) { own } else { found });
        let group = first.flood(own);
        rest -= group;
        (!group.is_empty()).then_some(group)
    })
}

fn moves(
    position: Position,
    camps: &mut Camps,
    next: &mut Branches<Position, impl FnMut(Position) -> Option<u32>>,
) {
    let Position { board, leftmost } = position;
    let is_settled = board.without(Bitboard::EMPTY) == board;
    if is_settled && !next.affords(camps.moves(board)) {
        return;
    }
    let mut playable = by_colour(board);
    let bound = Bound::new(playable);
    for (colour, own) in playable.iter_mut().enumerate() {
        if !next.affords(bound.moves_in_parts(colour)) && own.first().flood(*own) != *own {
            *own = Bitboard::EMPTY;
        }
    }
    // A move that also brings floating blocks down cannot be exchanged with the next.
    for group in groups(playable).filter(|group| group.0 >> (8 * leftmost) != 0) {
        let column = group.0.trailing_zeros() / 8;
        let leftmost = if is_settled { column.saturating_sub(1) } else { 0 };
        next.push(Position { board: board.without(group), leftmost }, 1);
    }
}

/// The fewest moves, or `None` if `MOST_EXPANDED` positions do not settle them.
fn solve(board: SmallPile, search: &mut IdaStar<Position, HashedTable<Position>>) -> Option<u32> {
    let enough = beam::moves(board);
    let (mut camps, mut expanded) = (Camps::new(), 0);
    let fewer = search.within(enough.saturating_sub(1)).distance(
        [Position { board, leftmost: 0 }],
        |position, next| {
            expanded += 1;
            if expanded <= MOST_EXPANDED {
                moves(position, &mut camps, next);
            }
        },
        |position| Some(Bound::new(by_colour(position.board)).moves()),
        |position| position.board.tiles().is_empty(),
    );
    (expanded <= MOST_EXPANDED).then_some(fewer.unwrap_or(enough))
}

fn main() {
    let mut search = IdaStar::new(HashedTable::capped(MOST_REMEMBERED), 0);
    run(Cases::UntilEnd, |input, output| {
        let fewest = solve(parse(input)?, &mut search).ok_or_else(|| {
            input
                .error("a board that 60 million positions settle", "one that needs a longer search")
        })?;
        output.line(fewest);
        Ok(())
    });
}
