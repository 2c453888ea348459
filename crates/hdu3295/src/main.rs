//! HDU 3295: An interesting mobile game
//!
//! A move removes a group of joined blocks of one colour, however small; blocks then fall and
//! empty columns close up. Print the fewest moves that empty the board.
//!
//! State: the board, as a bitboard for each of a colour's three bits. Nothing falls before the first
//! move.
//!
//! ```text
//! bit   47 .. 40 | .. | 15 .. 8  | 7 .. 0
//!       column 5 | .. | column 1 | column 0        the bottom cell is a byte's lowest bit
//! ```
//!
//! Exact: a beam search gives an upper bound. IDA* with a transposition table looks for a shorter
//! solution, under the admissible heuristics of [`bound`] and [`independent`]. Pruning: two moves in
//! different columns that leave each other's groups alone commute, so they are only tried left one
//! first. Moves are tried from the left, so the first of the shortest solutions keeps that rule, and
//! is the first to reach each of its boards.
//!
//! Cost: exponential in the gap between the answer and the heuristics. A random board or a regular
//! pattern takes milliseconds. One on which no neighbours match may take many seconds, and one
//! whose neighbouring columns share just a few stray blocks' colours may be out of reach.
//!
//! Capacity: 6 x 6 cells, 4 colours. A board is refused after 30 million positions, which take about
//! half a minute.

mod beam;
mod bound;
mod independent;

use bound::Bound;
use gridkit::bitboard::Bitboard;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::puzzles::tiles::SmallPile;
use gridkit::search::{Branches, IdaStar, WeightedSteps};
use gridkit::store::{HashedTable, WithData};
use independent::IndependentParts;

const MAX_SIDE: usize = 6;
const COLOUR_COUNT: usize = 4;
const TABLE_CAPACITY: usize = 7 << 15;
const MOST_EXPANDED: u32 = 30_000_000;
const EVERYWHERE: Bitboard = Bitboard(!0);

/// A board, and cells of which the next move must take one.
type Position = WithData<SmallPile, Bitboard>;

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
    parts: &mut IndependentParts,
    next: &mut Branches<Position, impl FnMut(Position) -> Option<u32>>,
) {
    let Position { key: board, data: affected } = position;
    let is_settled = board.without(Bitboard::EMPTY) == board;
    if is_settled && !next.affords(parts.moves(board)) {
        return;
    }
    let blocks = by_colour(board);
    let (bound, mut playable) = (Bound::new(blocks), blocks);
    for (colour, own) in playable.iter_mut().enumerate() {
        if !next.affords(bound.moves_in_parts(colour)) && own.first().flood(*own) != *own {
            *own = Bitboard::EMPTY;
        }
    }
    for group in groups(playable).filter(|group| group.meets(affected)) {
        // A move that also brings floating blocks down does not commute with the next.
        let affected = if is_settled { affected_by(group, blocks) } else { EVERYWHERE };
        next.push(Position { key: board.without(group), data: affected }, 1);
    }
}

/// A move that takes none of these cells commutes with the removal of `group` before it.
///
/// They are the group's first column and all to its right, and some of the column to its left:
/// blocks that are joined to the right, and those whose going may bring the group's colour to its
/// side, by a fall or by emptying the column.
fn affected_by(group: Bitboard, blocks: [Bitboard; COLOUR_COUNT]) -> Bitboard {
    let lowest = group.0.trailing_zeros();
    let Some(shift) = (lowest & !7).checked_sub(8) else { return EVERYWHERE };
    let beside = |own: Bitboard| own.0 >> shift & 0xff;
    let whole = blocks.into_iter().fold(0, |all, own| all | beside(own));
    let mut affected = !0xff;
    for own in blocks {
        affected |= beside(own) & own.0 >> (shift + 8);
        if beside(own) == whole {
            affected |= whole;
        } else if own.meets(group) && beside(own) >> (lowest & 7) != 0 {
            affected |= (1 << beside(own).ilog2()) - 1;
        }
    }
    Bitboard(affected << shift)
}

/// The fewest moves, or `None` if `MOST_EXPANDED` positions do not settle them.
fn solve(board: SmallPile, search: &mut IdaStar<Position, HashedTable<Position>>) -> Option<u32> {
    let upper_bound = beam::moves(board);
    let (mut parts, mut expanded) = (IndependentParts::new(), 0);
    let fewer = search.within(upper_bound.saturating_sub(1)).distance(
        [Position { key: board, data: EVERYWHERE }],
        |position, next| {
            expanded += 1;
            if expanded <= MOST_EXPANDED {
                moves(position, &mut parts, next);
            }
        },
        |position| Some(Bound::new(by_colour(position.key)).moves()),
        |position| position.key.tiles().is_empty(),
    );
    (expanded <= MOST_EXPANDED).then_some(fewer.unwrap_or(upper_bound))
}

fn main() {
    let mut search = IdaStar::new(HashedTable::capped(TABLE_CAPACITY), 0);
    run(Cases::UntilEnd, |input, output| {
        let fewest = solve(parse(input)?, &mut search).ok_or_else(|| {
            input
                .error("a board that 30 million positions settle", "one that needs a longer search")
        })?;
        output.line(fewest);
        Ok(())
    });
}
