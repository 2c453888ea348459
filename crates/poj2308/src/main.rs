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
//! Cost: exponential at worst; most boards take one pass of 50 moves. Capacity: 10 x 10 cells.

mod board;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::store::{Costs, HashedTable, Visited};

use board::{cell, each, links, Cells, MAX_SIDE};

const MOST_BOARDS: usize = 7 << 15;

#[derive(Default)]
struct Puzzle {
    board: Cells,
    /// The cards of each kind, the rarest kind first.
    kinds: [Cells; 4],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    cards: Cells,
    wildcards: Cells,
}

type TranspositionTable = HashedTable<Position>;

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
        each(kind & cards).flat_map(move |card| {
            let later = kind & cards & card.wrapping_neg();
            each(links(card, empty) & later).map(move |partner| card | partner)
        })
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

    fn can_clear(&self, position: Position, table: &mut TranspositionTable) -> bool {
        let position = self.propagate(position);
        if let Some(result) = table.get(position) {
            return result == 1;
        }
        let result = position.cards == 0 || self.search(position, table);
        table.visit(position, result.into());
        result
    }

    fn search(
        &self,
        Position { cards, wildcards }: Position,
        table: &mut TranspositionTable,
    ) -> bool {
        let mut can_clear = |gone: Cells, wildcards| {
            self.can_clear(Position { cards: cards & !gone, wildcards }, table)
        };
        let kinds = self.kinds.into_iter().filter(|kind| kind & cards != 0);
        if let Some(kind) = kinds.clone().find(|&kind| self.goes_at_once(kind, cards)) {
            return can_clear(kind, wildcards);
        }
        let pairs = || kinds.clone().flat_map(|kind| self.pairs(kind, cards));
        // The first pair nearly always works, so the relaxations wait until it has failed.
        match pairs().next() {
            Some(first) if can_clear(first, wildcards) => return true,
            Some(_) if kinds.clone().all(|kind| can_clear(kind, wildcards)) => {}
            _ => return false,
        }
        for pair in pairs() {
            if !can_clear(pair, wildcards | pair) {
                break;
            }
            if can_clear(pair, wildcards) {
                return true;
            }
        }
        false
    }
}

fn solve(puzzle: &Puzzle, table: &mut TranspositionTable) -> bool {
    table.clear();
    let cards = puzzle.kinds.iter().fold(0, |cards, kind| cards | kind);
    puzzle.kinds.iter().all(|kind| kind.count_ones() % 2 == 0)
        && puzzle.can_clear(Position { cards, wildcards: 0 }, table)
}

fn main() {
    let mut table = HashedTable::capped(MOST_BOARDS);
    run(Cases::Until("0 0"), |input, output| {
        output.line(if solve(&parse(input)?, &mut table) { "yes" } else { "no" });
        Ok(())
    });
}
