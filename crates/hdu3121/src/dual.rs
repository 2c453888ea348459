//! The LP dual: weights for the members, of a small sum, so that every group weighs 1 or more.
//!
//! Give each group a fractional share: 1 if it weighs 1, and half as much for each `STEP` more.
//! Coordinate descent moves each member's weight until its groups' shares add up to 1, or the
//! weight is 0. The smaller the step, the nearer the weights settle to the optimum of the linear
//! programme.

use gridkit::pack::ones;

use crate::{Group, Members, SIDES};

const STEP_BITS: u32 = 8;
/// The rise in weight that halves a group's share.
const STEP: i32 = 1 << STEP_BITS;
/// The first rounds take a step that is doubled up to so often, since small steps settle slowly.
const MOST_DOUBLINGS: u32 = 6;
/// The weight 1.
pub const UNIT: i32 = 256 * STEP;
/// Shares are told apart this far on either side of a weight of 1.
const REACH: i32 = 20 * STEP;

/// A weight for each member.
#[derive(Clone)]
pub struct Dual(pub [i32; 64]);

/// Two to the power of `amount` in steps, interpolated linearly between whole steps.
fn power(amount: u32) -> u64 {
    u64::from(STEP as u32 + amount % STEP as u32) << (amount >> STEP_BITS)
}

/// The inverse of [`power`].
fn logarithm(value: u64) -> i32 {
    let steps = value.ilog2() - STEP_BITS;
    (steps as i32 - 1) * STEP + (value >> steps) as i32
}

impl Dual {
    pub fn zero() -> Self {
        Dual([0; 64])
    }

    pub fn total(&self) -> i32 {
        self.0.iter().sum()
    }

    /// The upper bound that a feasible dual gives. Members with a weight fall into independent
    /// parts that no group joins, and each part has room for a whole number of groups.
    pub fn upper_bound(&self, groups: &[Group]) -> u32 {
        let mut rest = (0..64).fold(0, |set, at| set | Members::from(self.0[at] > 0) << at);
        let mut partners = [0; 64];
        for group in groups {
            group.members().iter().for_each(|&member| partners[member] |= group.set() & rest);
        }
        let mut upper_bound = 0;
        while rest != 0 {
            let (mut part, mut layer) = (0, rest & rest.wrapping_neg());
            while layer != 0 {
                part |= layer;
                layer = ones(layer).fold(0, |next, member| next | partners[member]) & !part;
            }
            upper_bound += ones(part).map(|member| self.0[member]).sum::<i32>() / UNIT;
            rest &= !part;
        }
        upper_bound as u32
    }

    /// How much more than 1 the group weighs.
    pub fn slack(&self, group: Group) -> i32 {
        group.members().iter().map(|&member| self.0[member]).sum::<i32>() - UNIT
    }

    /// Coordinate descent, a side at a time, with a step that shrinks from round to round.
    pub fn descend(&mut self, groups: &[Group], members: Members, rounds: u32) {
        for doublings in (0..rounds).rev().map(|left| MOST_DOUBLINGS * left / rounds) {
            for (side, all) in SIDES.iter().enumerate() {
                let mut demand = [power(0); 64];
                for &group in groups {
                    let lightness = REACH - (self.slack(group) >> doublings);
                    demand[group.members()[side]] += power(lightness.clamp(0, 2 * REACH) as u32);
                }
                for member in ones(members & all) {
                    let rise = (logarithm(demand[member]) - REACH) << doublings;
                    self.0[member] = (self.0[member] + rise).max(0);
                }
            }
        }
    }

    /// Weights near these under which no group weighs less than 1: each side in turn gets the least
    /// that the other two allow.
    pub fn feasible(&self, groups: &[Group]) -> Self {
        let mut dual = self.clone();
        for (side, &all) in SIDES.iter().enumerate() {
            ones(all).for_each(|member| dual.0[member] = 0);
            for &group in groups {
                dual.0[group.members()[side]] -= dual.slack(group).min(0);
            }
        }
        dual
    }
}
