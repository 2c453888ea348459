//! POJ 2308: Dearboy's Puzzle
//!
//! Two cards of one kind may be removed when a path of at most three straight segments joins them
//! over empty cells of the board. Tell whether all cards can be removed.
//!
//! State: the set of cards that are left.
//!
//! Exact: depth-first search that remembers its verdicts. An empty cell never hinders a path, and
//! three rules follow. A kind whose cards can all go now, goes. A board is lost if it is lost with
//! one kind taken away. And it is lost if some card stays stuck even when a card that has gone may
//! serve as a partner again.
//!
//! Cost: exponential at worst. The last two rules are tried only where a first choice has failed,
//! so most boards take one pass of 50 moves. Capacity: 10 x 10 cells.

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

    /// Whether some card never finds a partner, though each may be the partner of many.
    fn has_stuck_card(&self, cards: Cells) -> bool {
        let mut stuck = cards;
        loop {
            let before = stuck;
            for kind in self.kinds {
                for card in each(kind & stuck) {
                    if links(card, self.board & !stuck) & kind & cards != 0 {
                        stuck &= !card;
                    }
                }
            }
            if stuck == before {
                return stuck != 0;
            }
        }
    }

    fn can_clear(&self, cards: Cells, verdicts: &mut HashedTable<Cells>) -> bool {
        if cards == 0 {
            return true;
        }
        if let Some(verdict) = verdicts.get(cards) {
            return verdict == 1;
        }
        let verdict = self.search(cards, verdicts);
        verdicts.visit(cards, verdict.into());
        verdict
    }

    fn search(&self, cards: Cells, verdicts: &mut HashedTable<Cells>) -> bool {
        let mut can_clear_without = |gone: Cells| self.can_clear(cards & !gone, verdicts);
        let mut kinds = self.kinds.into_iter().filter(|kind| kind & cards != 0);
        if let Some(kind) = kinds.clone().find(|&kind| self.goes_at_once(kind, cards)) {
            return can_clear_without(kind);
        }
        let mut pairs = kinds.clone().flat_map(|kind| self.pairs(kind, cards));
        let Some(first) = pairs.next() else { return false };
        can_clear_without(first)
            || (!self.has_stuck_card(cards)
                && kinds.all(&mut can_clear_without)
                && pairs.any(can_clear_without))
    }
}

fn solve(puzzle: &Puzzle, verdicts: &mut HashedTable<Cells>) -> bool {
    verdicts.clear();
    let cards = puzzle.kinds.iter().fold(0, |cards, kind| cards | kind);
    puzzle.kinds.iter().all(|kind| kind.count_ones() % 2 == 0) && puzzle.can_clear(cards, verdicts)
}

fn main() {
    let mut verdicts = HashedTable::capped(MOST_BOARDS);
    run(Cases::Until("0 0"), |input, output| {
        output.line(if solve(&parse(input)?, &mut verdicts) { "yes" } else { "no" });
        Ok(())
    });
}
