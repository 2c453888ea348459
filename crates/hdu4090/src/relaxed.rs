//! An upper bound from a relaxed game, which knows a gem's column but not its height.
//!
//! A colour's *run* is its gems in neighbouring columns, where emptied columns are skipped. A group
//! always lies within a run. So a column can be emptied only if all its runs have three gems, and
//! a colour scores at most the squares of its runs at the end of the game.
//!
//! Emptying each column that can be emptied gives the largest runs, the *parts*. But a column may
//! have to go while one of its runs is less than its part. That part then needs two moves, which
//! loses points. A DFS tries the orders in which the columns can go.

use std::array::from_fn;

use gridkit::pack::ones;

/// A byte for each colour, each below 128.
type ByColour = u64;
/// A bit for each column.
type Columns = u8;

const ONES: ByColour = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = ONES << 7;
/// The DFS seldom lowers the bound by more than this, so it is not tried then.
const LIKELY_LOSS: u16 = 128;

/// 0xff for each colour whose value is at least that in `least`, and 0 for the others.
fn at_least(values: ByColour, least: ByColour) -> u64 {
    (((values | TOP_BITS) - least) >> 7 & ONES) * 0xff
}

/// Half of what a part of t gems loses if a of them are outside the run of a move: a(t - a).
///
/// The move takes m gems, from 3 to t - a. Then m^2 + (t - m)^2 is largest at an end of that range,
/// so an a above 3 counts as 3. The product is the sum of a terms of (t - 1) + (t - 3) + (t - 5).
fn half_loss(parts: ByColour, outside: ByColour) -> ByColour {
    let term = |a: u64| {
        ((parts | TOP_BITS) - (2 * a - 1) * ONES) & !TOP_BITS & at_least(outside, a * ONES)
    };
    // Dropping a top bit understates a loss, which is safe.
    (term(1) + term(2) + term(3)) & !TOP_BITS
}

/// For each column, the size of the run of each of its colours.
#[derive(Default)]
struct Runs {
    sizes: [ByColour; 8],
    can_be_emptied: Columns,
}

/// A state of the DFS.
#[derive(Clone, Copy)]
struct Plan {
    emptied: Columns,
    /// The largest [`half_loss`] so far.
    losses: ByColour,
}

#[derive(Default)]
pub struct Relaxation {
    gems: [ByColour; 8],
    /// 0xff for each colour that a column has.
    present: [u64; 8],
    parts: Runs,
    /// What each colour scores if each of its parts goes in one move.
    most: [u16; 8],
    to_beat: u16,
    /// By how much the sum of `most` is above `to_beat`.
    pub margin: u16,
    visited: Vec<Plan>,
}

impl Relaxation {
    /// False only if no game on these gems scores more than `to_beat`.
    pub fn can_beat(&mut self, by_colour: [u64; 7], to_beat: u16) -> bool {
        let counts = by_colour.map(|gems| {
            let pairs = gems - (gems >> 1 & (0x55 * ONES));
            let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
            ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).to_le_bytes()
        });
        self.gems = from_fn(|at| counts.iter().rfold(0, |all, it| all << 8 | u64::from(it[at])));
        self.present = self.gems.map(|gems| at_least(gems, ONES));
        let empty = (0..8).fold(0, |all, at| all | u8::from(self.gems[at] == 0) << at);
        let mut emptied = empty;
        loop {
            self.parts = self.runs(emptied);
            if std::mem::replace(&mut emptied, self.parts.can_be_emptied) == emptied {
                break;
            }
        }
        self.most = self.scores(&self.parts);
        (self.to_beat, self.margin) =
            (to_beat, self.most.iter().sum::<u16>().saturating_sub(to_beat));
        self.visited.clear();
        self.margin > LIKELY_LOSS
            || self.margin > 0 && self.search(Plan { emptied: empty, losses: 0 })
    }

    #[inline(always)]
    fn runs(&self, emptied: Columns) -> Runs {
        let (mut runs, mut left, mut right) = (Runs::default(), 0, 0);
        let extend = |run: ByColour, at: usize| {
            (run + self.gems[at]) & (self.present[at] | u64::from(emptied >> at & 1).wrapping_neg())
        };
        for at in 0..8 {
            left = extend(left, at);
            runs.sizes[at] = left;
        }
        for at in (0..8).rev() {
            runs.sizes[at] = (runs.sizes[at] + right) & self.present[at];
            right = extend(right, at);
            let below_three = !(runs.sizes[at] + 125 * ONES) & TOP_BITS & self.present[at];
            runs.can_be_emptied = 2 * runs.can_be_emptied + u8::from(below_three == 0);
        }
        runs
    }

    /// For each colour, the squares of its runs of three or more: each gem scores its run's size.
    #[inline(always)]
    fn scores(&self, runs: &Runs) -> [u16; 8] {
        self.gems.iter().zip(runs.sizes).fold([0; 8], |scores, (gems, sizes)| {
            let [gems, sizes] = [*gems, sizes & at_least(sizes, 3 * ONES)].map(u64::to_le_bytes);
            from_fn(|colour| scores[colour] + u16::from(gems[colour]) * u16::from(sizes[colour]))
        })
    }

    /// Whether this plan, or a longer one, scores more than `to_beat`.
    fn search(&mut self, Plan { mut emptied, losses }: Plan) -> bool {
        let mut runs = self.runs(emptied);
        let losses_after = loop {
            let after: [ByColour; 8] = from_fn(|at| {
                let new = half_loss(self.parts.sizes[at], self.parts.sizes[at] - runs.sizes[at]);
                new ^ (new ^ losses) & at_least(losses, new)
            });
            // A column that adds no loss goes at once, since that only makes runs longer.
            let free = (0..8).fold(0, |all, at| all | u8::from(after[at] == losses) << at);
            if free & runs.can_be_emptied & !emptied == 0 {
                break after;
            }
            emptied |= free & runs.can_be_emptied;
            runs = self.runs(emptied);
        };
        // A plan that emptied the same columns with no more loss has failed.
        if self.visited.iter().any(|it| it.emptied == emptied && at_least(losses, it.losses) == !0)
        {
            return false;
        }
        self.visited.push(Plan { emptied, losses });
        let (scores, lost) = (self.scores(&runs), losses.to_le_bytes());
        let capped = (0..8).map(|at| scores[at].min(self.most[at] - 2 * u16::from(lost[at])));
        capped.sum::<u16>() > self.to_beat
            || ones(runs.can_be_emptied & !emptied).any(|at| {
                let plan = Plan { emptied: emptied | 1 << at, losses: losses_after[at] };
                // The product adds up the bytes, at the top.
                2 * ((plan.losses.wrapping_mul(ONES) >> 56) as u16) < self.margin
                    && self.search(plan)
            })
    }
}
