//! A lower bound for boards whose columns form two camps, each with two colours of its own.
//!
//! In any solution, put columns that share a move into one *team*. A team lies within a camp. Two
//! teams cannot interleave, since columns share a move only once the strangers between them are
//! gone. A team's moves also empty a board of its columns alone, if a move there may stop at any
//! column, as strangers made it do. So the cheapest division into such teams is a lower bound.

use gridkit::bitboard::Bitboard;
use gridkit::puzzles::tiles::SmallPile;
use gridkit::search::{IdaStar, WeightedSteps};
use gridkit::store::{Costs, HashedTable};

use crate::bound::{columns_with, Bound};
use crate::{by_colour, groups, MAX_SIDE};

/// With fewer groups, searching a board is cheaper than bounding it.
const FEWEST_GROUPS: usize = 14;
/// A team is charged at most this, which keeps its own search short.
const DEAREST_TEAM: u32 = 5;
const MOST_REMEMBERED: usize = 7 << 12;

/// A set of columns: bit `c` stands for column `c`.
type Columns = usize;

pub struct Camps {
    team_costs: HashedTable<SmallPile>,
    search: IdaStar<SmallPile, HashedTable<SmallPile>>,
}

impl Camps {
    pub fn new() -> Self {
        Camps {
            team_costs: HashedTable::capped(MOST_REMEMBERED),
            search: IdaStar::new(HashedTable::capped(MOST_REMEMBERED), DEAREST_TEAM - 1),
        }
    }

    /// The bound for a settled board, or 0 where it does not apply.
    pub fn moves(&mut self, board: SmallPile) -> u32 {
        let Some(camp) = camp(board) else { return 0 };
        // The least cost of each run of columns, which is that of its first team and of the gaps.
        let mut least = [0; 1 << MAX_SIDE];
        for first in (0..MAX_SIDE).rev() {
            let allies = if camp >> first & 1 == 1 { camp } else { !camp };
            for last in first..MAX_SIDE {
                let run = run(first, last);
                let teams = (1..=run).filter(|team| team & !(run & allies) == 0);
                let costs = teams.filter(|team| team >> first & 1 == 1).map(|team| {
                    self.team_cost(board.without(cells(!team)))
                        + runs(run & !team).map(|gap| least[gap]).sum::<u32>()
                });
                least[run] = costs.min().unwrap_or(0);
            }
        }
        least[run(0, MAX_SIDE - 1)]
    }

    fn team_cost(&mut self, team: SmallPile) -> u32 {
        if let Some(cost) = self.team_costs.get(team) {
            return cost;
        }
        let fewest = self.search.distance(
            [team],
            |board, next| parts(board).for_each(|part| next.push(board.without(part), 1)),
            |board| Some(Bound::new(by_colour(board)).moves()),
            |board| board.tiles().is_empty(),
        );
        let cost = fewest.unwrap_or(DEAREST_TEAM);
        self.team_costs.lower(team, cost);
        cost
    }
}

/// The columns of one camp, if the board has two, and is worth bounding.
fn camp(board: SmallPile) -> Option<Columns> {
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
fn parts(board: SmallPile) -> impl Iterator<Item = Bitboard> {
    let blocks = by_colour(board);
    let is_there = move |&column: &usize| board.tiles().meets(cells(1 << column));
    (0..MAX_SIDE).take_while(is_there).flat_map(move |last| {
        (0..=last).flat_map(move |first| {
            let within = cells(run(first, last));
            groups(blocks.map(|own| own & within))
                .filter(move |part| columns_with(part.0) == within.0)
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
