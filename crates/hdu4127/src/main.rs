//! HDU 4127: Flood-it!
//!
//! A move repaints the region of one colour that holds the top left cell, which then absorbs the
//! patches of that colour beside it. Print the fewest moves that flood the whole board.
//!
//! State: the flooded cells, as a bitboard. A patch is a largest joined set of cells of one colour.
//!
//! Exact: A*. A larger flood is never worse, so a colour whose patches all touch the flood can be
//! played at once: some move must take it, and that move is saved. The heuristic solves a
//! relaxation. It plays on by this rule, and when no colour can be finished it lets one move absorb
//! all colours. That floods no less than any real move, so the heuristic is admissible.
//!
//! Cost: exponential in the heuristic's error; some hundreds of states on a random board.
//! Capacity: 8 x 8 cells, 6 colours.

use gridkit::bitboard::Bitboard;
use gridkit::grid::Direction;
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{AStar, WeightedSteps};
use gridkit::store::HashedTable;

const MAX_SIDE: usize = 8;
const COLOUR_COUNT: usize = 6;

struct Board {
    cells: Bitboard,
    /// The cells of each colour.
    colours: [Bitboard; COLOUR_COUNT],
    /// For each direction, the cells that a step in it enters without a change of colour.
    alike: [Bitboard; 4],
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

fn union(sets: [Bitboard; COLOUR_COUNT]) -> Bitboard {
    sets.into_iter().fold(Bitboard::EMPTY, |all, set| all | set)
}

impl Board {
    fn new(colours: [Bitboard; COLOUR_COUNT]) -> Self {
        let alike = |direction| union(colours.map(|colour| colour & colour.shift(direction)));
        Board { cells: union(colours), colours, alike: Direction::ALL.map(alike) }
    }

    /// The whole patches to which these cells belong.
    fn patches(&self, mut cells: Bitboard) -> Bitboard {
        let mut before = Bitboard::EMPTY;
        while cells != before {
            before = cells;
            for (direction, alike) in Direction::ALL.into_iter().zip(self.alike) {
                cells |= cells.shift(direction) & alike;
            }
        }
        cells
    }

    /// The patches that touch the flood.
    fn frontier(&self, flood: Bitboard) -> Bitboard {
        self.patches(flood.with_neighbours() & (self.cells - flood))
    }

    /// The part of the frontier whose colours are found nowhere beyond it.
    fn finishable(&self, flood: Bitboard, frontier: Bitboard) -> Bitboard {
        let beyond = self.cells - flood - frontier;
        let unfinishable = self.colours.iter().filter(|colour| colour.meets(beyond));
        unfinishable.fold(frontier, |rest, &colour| rest - colour)
    }

    fn moves(&self, flood: Bitboard, next: &mut impl WeightedSteps<Bitboard>) {
        let frontier = self.frontier(flood);
        let finishable = self.finishable(flood, frontier);
        if let Some(&colour) = self.colours.iter().find(|colour| colour.meets(finishable)) {
            return next.push(flood | colour, 1);
        }
        for colour in self.colours.into_iter().filter(|colour| colour.meets(frontier)) {
            next.push(flood | (colour & frontier), 1);
        }
    }

    fn heuristic(&self, mut flood: Bitboard) -> u32 {
        // Each colour is finished by one move of its own, so only the others need counting.
        let mut moves = self.colours.iter().filter(|it| it.meets(self.cells - flood)).count();
        while flood != self.cells {
            let frontier = self.frontier(flood);
            let finishable = self.finishable(flood, frontier);
            moves += usize::from(finishable.is_empty());
            flood |= if finishable.is_empty() { frontier } else { finishable };
        }
        moves as u32
    }
}

fn solve(board: &Board, search: &mut AStar<Bitboard, HashedTable<Bitboard>>) -> Option<u32> {
    search.distance(
        [board.patches(board.cells.first())],
        |flood, next| board.moves(flood, next),
        |flood| Some(board.heuristic(flood)),
        |flood| flood == board.cells,
    )
}

fn main() {
    let mut search = AStar::new(HashedTable::new(0));
    run(Cases::Until("0"), |input, output| {
        output.line_or(solve(&Board::new(parse(input)?), &mut search), "-1");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
