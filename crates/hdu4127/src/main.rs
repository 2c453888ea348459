//! HDU 4127: Flood-it!
//!
//! A move repaints the region of one colour that holds the top left cell, which then absorbs the
//! patches of that colour beside it. Print the fewest moves that flood the whole board.
//!
//! State: the patches not yet flooded. A patch is a largest joined set of cells of one colour.
//!
//! Exact: A*. A larger flood is never worse, so a colour whose patches all touch the flood can be
//! played at once: some move must take it, and that move is spared. The estimate plays on by this
//! rule, and when no colour can be finished it lets one move absorb all colours, which floods no
//! less than any real move.
//!
//! Cost: exponential in the estimate's error; some hundreds of states on a random board.
//! Capacity: 8 x 8 cells, 6 colours.

use gridkit::bitboard::{Bitboard, Square};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::{ones, Dense};
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::HashedTable;

const MAX_SIDE: usize = 8;
const COLOUR_COUNT: usize = 6;

/// A set of patches. Each is named by its first cell.
type Patches = Bitboard;

struct Board {
    colours: [Patches; COLOUR_COUNT],
    neighbours: [Patches; 64],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Flood {
    dry: Patches,
    /// The dry patches that touch the flood.
    shore: Patches,
}

/// The cells of each colour.
fn parse(input: &mut Input) -> Result<[Bitboard; COLOUR_COUNT]> {
    let side = input.number("the size of the board", 1..=MAX_SIDE)?;
    let mut cells = [Bitboard::EMPTY; COLOUR_COUNT];
    for square in Bitboard::rectangle(side, side).squares() {
        cells[input.number("a colour", 0..=COLOUR_COUNT - 1)?] |= square.alone();
    }
    Ok(cells)
}

impl Board {
    fn new(cells: [Bitboard; COLOUR_COUNT]) -> Self {
        let mut board = Board { colours: Default::default(), neighbours: [Patches::EMPTY; 64] };
        let mut touching = [Patches::EMPTY; 64];
        let mut patches = Vec::with_capacity(64);
        for (colour, mut rest) in cells.into_iter().enumerate() {
            while !rest.is_empty() {
                let patch = rest.first().flood(rest);
                rest -= patch;
                board.colours[colour] |= patch.first();
                ones(patch.spread().0).for_each(|cell| touching[cell] |= patch.first());
                patches.push(patch);
            }
        }
        for patch in patches {
            let name = patch.0.trailing_zeros() as usize;
            ones(patch.0).for_each(|cell| board.neighbours[name] |= touching[cell]);
        }
        board
    }

    fn absorb(&self, flood: Flood, patches: Patches) -> Flood {
        let beside = |shore, patch: Square| shore | self.neighbours[patch.index()];
        let dry = flood.dry - patches;
        Flood { dry, shore: patches.squares().fold(flood.shore, beside) & dry }
    }

    /// The dry patches of a colour that one move would finish, if there is one.
    fn finishable(&self, flood: Flood) -> Option<Patches> {
        let mut dry = self.colours.iter().map(|&colour| colour & flood.dry);
        dry.find(|&patches| !patches.is_empty() && (patches - flood.shore).is_empty())
    }

    fn moves(&self, flood: Flood, next: &mut impl WeightedSteps<Flood>) {
        if let Some(patches) = self.finishable(flood) {
            return next.push(self.absorb(flood, patches), 1);
        }
        for colour in self.colours.into_iter().filter(|colour| colour.meets(flood.shore)) {
            next.push(self.absorb(flood, colour & flood.shore), 1);
        }
    }

    fn fewest_moves(&self, mut flood: Flood) -> u32 {
        // Each colour is finished by one move of its own, so only the others need counting.
        let mut moves = self.colours.iter().filter(|colour| colour.meets(flood.dry)).count() as u32;
        while flood.dry != flood.shore {
            let inland = flood.dry - flood.shore;
            let unfinishable = self.colours.iter().filter(|colour| colour.meets(inland));
            let finished = unfinishable.fold(flood.shore, |shore, &colour| shore - colour);
            moves += u32::from(finished.is_empty());
            flood = self.absorb(flood, if finished.is_empty() { flood.shore } else { finished });
        }
        moves
    }
}

fn solve(board: &Board, search: &mut AStar<Flood, HashedTable<Flood>>) -> Option<u32> {
    let dry = board.colours.into_iter().fold(Patches::EMPTY, |all, colour| all | colour);
    search.distance(
        [board.absorb(Flood { dry, shore: Patches::EMPTY }, dry.first())],
        |flood, next| board.moves(flood, next),
        |flood| Some(board.fewest_moves(flood)),
        |flood| flood.dry.is_empty(),
    )
}

fn main() {
    let mut search = AStar::new(HashedTable::new(0));
    run(Cases::Until("0"), |input, output| {
        output.line_or(solve(&Board::new(parse(input)?), &mut search), "-1");
        Ok(())
    });
}
