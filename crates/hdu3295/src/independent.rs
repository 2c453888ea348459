//! A lower bound for boards whose columns form two independent parts, each with two colours of its
//! own.
//!
//! In any solution, put columns that share a move into one connected *component*. A component lies
//! within a part. Two components cannot interleave, since columns share a move only once the other
//! columns between them are gone. A component's moves also empty a board of its columns alone, in
//! the relaxation where a move may stop at any column, as those other columns made it do. So the
//! cheapest partition into such components is a lower bound.

use gridkit::bitboard::Bitboard;
use gridkit::puzzles::tiles::SmallPile;
use gridkit::search::{IdaStar, WeightedSteps};
use gridkit::store::{Costs, HashedTable};

use crate::bound::{columns_with, Bound};
use crate::{by_colour, groups, MAX_SIDE};

/// With fewer groups, searching a board is cheaper than bounding it.
const FEWEST_GROUPS: usize = 14;
/// A component is charged at most this, which keeps its own search short.
const MAX_COMPONENT_COST: u32 = 5;
const TABLE_CAPACITY: usize = 7 << 12;

/// A set of columns: bit `c` stands for column `c`.
type Columns = usize;

pub struct IndependentParts {
    component_costs: HashedTable<SmallPile>,
    search: IdaStar<SmallPile, HashedTable<SmallPile>>,
}

impl IndependentParts {
    pub fn new() -> Self {
        IndependentParts {
            component_costs: HashedTable::capped(TABLE_CAPACITY),
            search: IdaStar::new(HashedTable::capped(TABLE_CAPACITY), MAX_COMPONENT_COST - 1),
        }
    }

    /// The bound for a settled board, or 0 where it does not apply.
    pub fn moves(&mut self, board: SmallPile) -> u32 {
        let Some(part) = first_part(board) else { return 0 };
        // The least cost of each run of columns, which is that of its first component and the gaps.
        let mut least = [0; 1 << MAX_SIDE];
        for first in (0..MAX_SIDE).rev() {
            let own_part = if part >> first & 1 == 1 { part } else { !part };
            for last in first..MAX_SIDE {
                let run = run(first, last);
                let components = (1..=run).filter(|component| component & !(run & own_part) == 0);
                let costs =
                    components.filter(|component| component >> first & 1 == 1).map(|component| {
                        self.component_cost(board.without(cells(!component)))
                            + runs(run & !component).map(|gap| least[gap]).sum::<u32>()
                    });
                least[run] = costs.min().unwrap_or(0);
            }
        }
        least[run(0, MAX_SIDE - 1)]
    }

    fn component_cost(&mut self, component: SmallPile) -> u32 {
        if let Some(cost) = self.component_costs.get(component) {
            return cost;
        }
        let fewest = self.search.distance(
            [component],
            |board, next| removals(board).for_each(|removal| next.push(board.without(removal), 1)),
            |board| Some(Bound::new(by_colour(board)).moves()),
            |board| board.tiles().is_empty(),
        );
        let cost = fewest.unwrap_or(MAX_COMPONENT_COST);
        self.component_costs.lower(component, cost);
        cost
    }
}

/// The columns of one part, if the board has two, and is worth bounding.
fn first_part(board: SmallPile) -> Option<Columns> {
    let blocks = by_colour(board);
    let [a, b, c, d] = blocks.map(|own| columns_with(own.0));
    let (ours, _) = [(a | b, c | d), (a | c, b | d), (a | d, b | c)]
        .into_iter()
        .find(|&(ours, theirs)| ours & theirs == 0 && ours != 0 && theirs != 0)?;
    (groups(blocks).count() >= FEWEST_GROUPS).then(|| {
        (0..MAX_SIDE).map(|column| usize::from(ours >> (8 * column) & 1 == 1) << column).sum()
    })
}

/// What a move may take if it may stop at any column: the groups of each run of columns that reach
/// both its ends. The others belong to shorter runs.
fn removals(board: SmallPile) -> impl Iterator<Item = Bitboard> {
    let blocks = by_colour(board);
    let is_there = move |&column: &usize| board.tiles().meets(cells(1 << column));
    (0..MAX_SIDE).take_while(is_there).flat_map(move |last| {
        (0..=last).flat_map(move |first| {
            let within = cells(run(first, last));
            groups(blocks.map(|own| own & within))
                .filter(move |removal| columns_with(removal.0) == within.0)
        })
    })
}

fn run(first: usize, last: usize) -> Columns {
    (2 << last) - (1 << first)
}

/// The longest runs that make up `columns`.
fn runs(mut columns: Columns) -> impl Iterator<Item = Columns> {
    std::iter::from_fn(move || {
        let run = columns & !(columns + (columns & columns.wrapping_neg()));
        columns -= run;
        (run != 0).then_some(run)
    })
}

fn cells(columns: Columns) -> Bitboard {
    Bitboard(
        (0..MAX_SIDE).map(|column| ((columns >> column & 1) as u64 * 0xff) << (8 * column)).sum(),
    )
}
