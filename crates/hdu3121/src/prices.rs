//! Prices for the members that are nearly the lowest at which every group costs 1.
//!
//! Let groups be formed in part. Each member has a weight of at most 1, and a group's share is
//! 2^20 times the product of its weights. Balancing sets each weight so that the member's shares add
//! up to 1, if it can. The weights of members in demand then fall, and a weight's negative logarithm
//! to the base 2^20 approaches the member's price in the linear programme.

use gridkit::pack::ones;

use crate::{Group, Members, SIDES};

const SHARE_BITS: u32 = 20;
/// Weights are in units of 2^-31, and products of two lose 12 bits so that their sums fit.
const WEIGHT_BITS: u32 = 31;
const LOST_BITS: u32 = 12;
/// The bits of a logarithm after the point.
const FRACTION_BITS: u32 = 8;
/// The price 1.
pub const UNIT: i32 = (SHARE_BITS << FRACTION_BITS) as i32;

#[derive(Clone)]
pub struct Weights([u32; 64]);

/// The logarithm of a weight to the base 2, taken to be straight between powers of two.
fn logarithm(weight: u32) -> i32 {
    let whole = weight.ilog2();
    let one_and_fraction = weight << (WEIGHT_BITS - whole) >> (WEIGHT_BITS - FRACTION_BITS);
    ((whole as i32 - 1 - WEIGHT_BITS as i32) << FRACTION_BITS) + one_and_fraction as i32
}

/// A group's member from `side`, and then the other two.
fn seen_from(side: usize, group: Group) -> [usize; 3] {
    let members = group.members();
    [members[side], members[(side + 1) % 3], members[(side + 2) % 3]]
}

impl Weights {
    pub fn even() -> Self {
        Weights([1 << (WEIGHT_BITS - SHARE_BITS / 2); 64])
    }

    fn product(&self, first: usize, second: usize) -> u64 {
        (u64::from(self.0[first]) * u64::from(self.0[second])) >> LOST_BITS
    }

    /// A number that grows with the group's share.
    pub fn share(&self, group: Group) -> i32 {
        group.members().iter().map(|&member| logarithm(self.0[member])).sum()
    }

    /// Balances each side in turn against the other two.
    pub fn balance(&mut self, groups: &[Group], members: Members) {
        const FULL_LOAD: u64 = 1 << (3 * WEIGHT_BITS - LOST_BITS - SHARE_BITS);
        for (side, all) in SIDES.iter().enumerate() {
            let mut demand = [1; 64];
            for [member, second, third] in groups.iter().map(|&group| seen_from(side, group)) {
                demand[member] += self.product(second, third);
            }
            for member in ones(members & all) {
                self.0[member] = (FULL_LOAD / demand[member]).min(1 << WEIGHT_BITS) as u32;
            }
        }
    }

    /// Prices at which every group costs at least [`UNIT`], whatever the weights: each side in turn
    /// gets the least that the other two allow.
    pub fn prices(&self, groups: &[Group], members: Members) -> [i32; 64] {
        let mut prices = [0; 64];
        ones(members).for_each(|member| prices[member] = -logarithm(self.0[member]));
        for (side, all) in SIDES.iter().enumerate() {
            ones(members & all).for_each(|member| prices[member] = 0);
            for [member, second, third] in groups.iter().map(|&group| seen_from(side, group)) {
                prices[member] = prices[member].max(UNIT - prices[second] - prices[third]);
            }
        }
        prices
    }
}
