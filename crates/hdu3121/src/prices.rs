//! Prices for the members that are nearly the lowest at which every group costs 1.
//!
//! Let groups be formed in part: wholly at a cost of 1, and half as much for each step dearer.
//! Balancing moves each member's price until its groups add up to one whole, or the price is 0.
//! The smaller the step, the nearer the prices settle to those of the linear programme.

use gridkit::pack::ones;

use crate::{Group, Members, SIDES};

const STEP_BITS: u32 = 8;
/// The rise in cost that halves a group's share.
const STEP: i32 = 1 << STEP_BITS;
/// The first rounds take a step that is doubled up to so often, since small steps settle slowly.
const MOST_DOUBLINGS: u32 = 6;
/// The price 1.
pub const UNIT: i32 = 256 * STEP;
/// Shares are told apart this far on either side of a cost of 1.
const REACH: i32 = 20 * STEP;

#[derive(Clone)]
pub struct Prices([i32; 64]);

/// Two to the power of `amount` in steps, taken to be straight between whole steps.
fn power(amount: u32) -> u64 {
    u64::from(STEP as u32 + amount % STEP as u32) << (amount >> STEP_BITS)
}

/// The inverse of [`power`].
fn logarithm(value: u64) -> i32 {
    let steps = value.ilog2() - STEP_BITS;
    (steps as i32 - 1) * STEP + (value >> steps) as i32
}

impl Prices {
    pub fn free() -> Self {
        Prices([0; 64])
    }

    pub fn total(&self) -> i32 {
        self.0.iter().sum()
    }

    /// How many groups covering prices leave room for. Members with a price fall into circles that
    /// no group joins, and each circle pays for a whole number of groups.
    pub fn ceiling(&self, groups: &[Group]) -> u32 {
        let mut rest = (0..64).fold(0, |set, at| set | Members::from(self.0[at] > 0) << at);
        let mut partners = [0; 64];
        for group in groups {
            group.members().iter().for_each(|&member| partners[member] |= group.set() & rest);
        }
        let mut ceiling = 0;
        while rest != 0 {
            let (mut circle, mut layer) = (0, rest & rest.wrapping_neg());
            while layer != 0 {
                circle |= layer;
                layer = ones(layer).fold(0, |next, member| next | partners[member]) & !circle;
            }
            ceiling += ones(circle).map(|member| self.0[member]).sum::<i32>() / UNIT;
            rest &= !circle;
        }
        ceiling as u32
    }

    /// How much more than 1 the group costs.
    pub fn excess(&self, group: Group) -> i32 {
        group.members().iter().map(|&member| self.0[member]).sum::<i32>() - UNIT
    }

    /// Balances each side in turn against the other two, with a step that shrinks from round to round.
    pub fn balance(&mut self, groups: &[Group], members: Members, rounds: u32) {
        for doublings in (0..rounds).rev().map(|left| MOST_DOUBLINGS * left / rounds) {
            for (side, all) in SIDES.iter().enumerate() {
                let mut demand = [power(0); 64];
                for &group in groups {
                    let cheapness = REACH - (self.excess(group) >> doublings);
                    demand[group.members()[side]] += power(cheapness.clamp(0, 2 * REACH) as u32);
                }
                for member in ones(members & all) {
                    let rise = (logarithm(demand[member]) - REACH) << doublings;
                    self.0[member] = (self.0[member] + rise).max(0);
                }
            }
        }
    }

    /// Prices near these at which no group costs less than 1: each side in turn gets the least that
    /// the other two allow.
    pub fn covering(&self, groups: &[Group]) -> Self {
        let mut prices = self.clone();
        for (side, &all) in SIDES.iter().enumerate() {
            ones(all).for_each(|member| prices.0[member] = 0);
            for &group in groups {
                prices.0[group.members()[side]] -= prices.excess(group).min(0);
            }
        }
        prices
    }
}
