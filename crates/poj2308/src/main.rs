//! POJ 2308: Dearboy's Puzzle
//!
//! Two cards of one kind may be removed when a path of at most three straight segments joins them
//! over empty cells of the board. Tell whether all cards can be removed.
//!
//! State: the bitmask of the cards that are left, and in a relaxation, that of the wildcards.
//!
//! Exact: depth-first search with a transposition table. An empty cell never blocks a path, so a
//! kind whose cards can all go now, goes. And a board is pruned if one of two relaxations is lost.
//! In one, a kind is taken away. In the other, a pair become wildcards, which block nothing and can
//! partner any number of cards of their kind, and so does each card that can be linked to one. Every
//! real move is a move there too, or is not needed. That spares trying all ways to pair loose cards.
//!
//! An early wrong pair can take long to refute, so the search restarts in another order of moves
//! whenever a growing budget runs out. The table holds only proven results, and is kept.
//!
//! Cost: exponential at worst; most boards take one pass of 50 moves. Capacity: 10 x 10 cells.

mod board;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::store::{Costs, HashedTable, Visited};

use board::{cell, each, links, Cells, MAX_SIDE};

const MOST_BOARDS: usize = 7 << 15;
const FIRST_BUDGET: u64 = 200;
const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;

#[derive(Default)]
struct Puzzle {
    board: Cells,
    /// The cards of each kind, the rarest kind first.
    kinds: [Cells; 4],
    /// The cells whose cards are tried before the others of their kind.
    early: Cells,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    cards: Cells,
    wildcards: Cells,
}

struct Search {
    table: HashedTable<Position>,
    /// How many more positions may be expanded before a restart.
    budget: u64,
}

fn parse(input: &mut Input) -> Result<Puzzle> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let mut puzzle = Puzzle::default();
    for row in 0..height {
        for (column, &mark) in input.row(width, "*ABCD")?.iter().enumerate() {
            puzzle.board |= cell(row, column);
            if mark != b'*' {
                puzzle.kinds[usize::from(mark - b'A')] |= cell(row, column);
            }
        }
    }
    for [left, right] in [[0, 1], [2, 3], [0, 2], [1, 3], [1, 2]] {
        if puzzle.kinds[left].count_ones() > puzzle.kinds[right].count_ones() {
            puzzle.kinds.swap(left, right);
        }
    }
    Ok(puzzle)
}

impl Puzzle {
    /// The linked pairs among `kind`, on a board that holds `cards`.
    fn pairs(&self, kind: Cells, cards: Cells) -> impl Iterator<Item = Cells> {
        let empty = self.board & !cards;
        each(kind & cards & self.early).chain(each(kind & cards & !self.early)).flat_map(
            move |card| {
                let later = kind & cards & card.wrapping_neg();
                each(links(card, empty) & later).map(move |partner| card | partner)
            },
        )
    }

    /// Whether taking the first pair of `kind`, again and again, takes all its cards.
    fn goes_at_once(&self, kind: Cells, mut cards: Cells) -> bool {
        while let Some(card) = each(kind & cards).next() {
            match each(links(card, self.board & !cards) & kind & cards).next() {
                Some(partner) => cards &= !(card | partner),
                None => return false,
            }
        }
        true
    }

    /// Makes wildcards of all cards that can be linked to one, and drops those whose kind is gone.
    fn propagate(&self, Position { mut cards, mut wildcards }: Position) -> Position {
        let mut before = 0;
        while cards != before {
            before = cards;
            for kind in self.kinds {
                if kind & cards == 0 {
                    wildcards &= !kind;
                }
                for card in each(if kind & wildcards == 0 { 0 } else { kind & cards }) {
                    if links(card, self.board & !cards) & kind & wildcards != 0 {
                        (cards, wildcards) = (cards & !card, wildcards | card);
                    }
                }
            }
        }
        Position { cards, wildcards }
    }

    /// `None` if the budget runs out.
    fn can_clear(&self, position: Position, search: &mut Search) -> Option<bool> {
        let position = self.propagate(position);
        if let Some(result) = search.table.get(position) {
            return Some(result == 1);
        }
        search.budget = search.budget.checked_sub(1)?;
        let result = position.cards == 0 || self.branch(position, search)?;
        search.table.visit(position, result.into());
        Some(result)
    }

    fn branch(&self, Position { cards, wildcards }: Position, search: &mut Search) -> Option<bool> {
        let mut can_clear = |gone: Cells, wildcards| {
            self.can_clear(Position { cards: cards & !gone, wildcards }, search)
        };
        let kinds = self.kinds.into_iter().filter(|kind| kind & cards != 0);
        if let Some(kind) = kinds.clone().find(|&kind| self.goes_at_once(kind, cards)) {
            return can_clear(kind, wildcards);
        }
        for (tried, pair) in kinds.clone().flat_map(|kind| self.pairs(kind, cards)).enumerate() {
            if can_clear(pair, wildcards)? {
                return Some(true);
            }
            // The first pair nearly always works, so the relaxations wait until it has failed.
            for kind in kinds.clone().filter(|_| tried == 0) {
                if !can_clear(kind, wildcards)? {
                    return Some(false);
                }
            }
            if !can_clear(pair, wildcards | pair)? {
                break;
            }
        }
        Some(false)
    }
}

fn solve(mut puzzle: Puzzle, search: &mut Search) -> bool {
    if puzzle.kinds.iter().any(|kind| kind.count_ones() % 2 == 1) {
        return false;
    }
    search.table.clear();
    let cards = puzzle.kinds.iter().fold(0, |cards, kind| cards | kind);
    let mut budget = FIRST_BUDGET;
    loop {
        search.budget = budget;
        if let Some(result) = puzzle.can_clear(Position { cards, wildcards: 0 }, search) {
            return result;
        }
        budget += budget / 4;
        // A linear congruential generator picks the next order.
        puzzle.early = puzzle.early.wrapping_add(1).wrapping_mul(MULTIPLIER);
        puzzle.kinds.swap(0, (puzzle.early >> 126) as usize);
    }
}

fn main() {
    let mut search = Search { table: HashedTable::capped(MOST_BOARDS), budget: 0 };
    run(Cases::Until("0 0"), |input, output| {
        output.line(if solve(parse(input)?, &mut search) { "yes" } else { "no" });
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
