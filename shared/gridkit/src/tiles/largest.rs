//! The largest group of a [`LargePile`].
//!
//! Most groups are small, and a small group's size shows in how many joins its tiles have. Call a
//! tile *inner* if it has two or more. A group has at least
//!
//! - three tiles just if one is inner;
//! - four just if one has three joins, or two inner ones are joined;
//! - five only if one has four joins, or three and an inner neighbour, or two inner neighbours.
//!
//! These tests take all columns at once, and only groups that pass the last are filled one by one.

use super::large::{Cells, NO_CELLS};
use super::{Group, LargePile, Place};

/// The cells of a column that have at least one, two, three and four of something.
struct Tally {
    one: u32,
    two: u32,
    three: u32,
    four: u32,
}

impl Tally {
    #[inline(always)]
    fn of([a, b, c, d]: [u32; 4]) -> Self {
        Tally {
            one: a | b | c | d,
            two: a & b | c & d | (a | b) & (c | d),
            three: a & b & (c | d) | c & d & (a | b),
            four: a & b & c & d,
        }
    }
}

#[inline(always)]
fn each_slot(cells_in: impl Fn(usize) -> u32) -> Cells {
    let mut cells = NO_CELLS;
    (1..LargePile::MAX_SIDE + 1).for_each(|slot| cells[slot] = cells_in(slot));
    cells
}

/// The first of some cells in reading order.
#[inline]
fn first_place(cells: &Cells) -> Option<Place> {
    let level = cells.iter().fold(0, |levels, column| levels | column).checked_ilog2()? as usize;
    let column = cells[1..].iter().position(|column| column >> level != 0)?;
    Some(Place { column, level })
}

impl Group {
    /// Greater for a larger group, and then for one that begins earlier in reading order.
    #[inline]
    fn rank(&self) -> u32 {
        let start = |slot: usize| self.cells[slot].ilog2() << 5 | (31 - slot as u32);
        self.size() << 10 | crate::pack::ones(self.slots).map(start).fold(0, u32::max)
    }
}

impl LargePile {
    /// The largest group, if that has two tiles or more. Of several, it is the one that owns the
    /// first tile in reading order.
    pub fn largest_group(&self) -> Option<Group> {
        let inner = each_slot(|slot| self.joins(slot).two);
        if inner.iter().fold(0, |levels, column| levels | column) == 0 {
            return first_place(&each_slot(|slot| self.joins(slot).one))
                .map(|at| self.group_at(at));
        }
        let in_four = each_slot(|slot| {
            self.joins(slot).three | inner[slot] & self.joins_to(&inner, slot).one
        });
        let in_five = each_slot(|slot| {
            let (all, to_inner) = (self.joins(slot), self.joins_to(&inner, slot));
            all.four | all.three & to_inner.one | to_inner.two
        });
        let first_of_groups = |seeds: &Cells| {
            first_place(&each_slot(|slot| seeds[slot] | self.joins_to(seeds, slot).one))
        };
        let place = self.beyond_four(in_five).or_else(|| first_of_groups(&in_four));
        place.or_else(|| first_of_groups(&inner)).map(|at| self.group_at(at))
    }

    /// A tile of the best group among those of `seeds`, if it has more than four tiles.
    #[inline]
    fn beyond_four(&self, mut seeds: Cells) -> Option<Place> {
        let (mut best, mut best_rank) = (None, 5 << 10);
        let mut slots =
            (0..).zip(seeds).fold(0, |all, (slot, cells)| all | u32::from(cells != 0) << slot);
        while slots != 0 {
            let slot = slots.trailing_zeros() as usize;
            let place = Place { column: slot - 1, level: seeds[slot].trailing_zeros() as usize };
            let group = self.group_at(place);
            for slot in crate::pack::ones(group.slots) {
                seeds[slot] &= !group.cells[slot];
                slots &= !(u32::from(seeds[slot] == 0) << slot);
            }
            if group.rank() > best_rank {
                (best, best_rank) = (Some(place), group.rank());
            }
        }
        best
    }

    /// How many joins each tile of a slot has.
    #[inline(always)]
    fn joins(&self, slot: usize) -> Tally {
        let up = self.joined_up[slot];
        Tally::of([up, up << 1, self.joined_right[slot - 1], self.joined_right[slot]])
    }

    /// How many joins each tile of a slot has to the tiles of `others`.
    #[inline(always)]
    fn joins_to(&self, others: &Cells, slot: usize) -> Tally {
        Tally::of([
            self.joined_up[slot] & others[slot] >> 1,
            (self.joined_up[slot] & others[slot]) << 1,
            self.joined_right[slot - 1] & others[slot - 1],
            self.joined_right[slot] & others[slot + 1],
        ])
    }
}
