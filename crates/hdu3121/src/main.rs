//! HDU 3121: FreeOpen
//!
//! A girl, a boy and a pet form a group if all three like each other. Print the most groups that
//! share no member. This is three-dimensional matching, which is NP-hard.
//!
//! State: the groups that are still possible, and how many of them are needed. A set of members is
//! a bitmask:
//!
//! ```text
//! bit  62 .. 42 | 41 .. 21 | 20 .. 0
//!          pets |     boys |   girls
//! ```
//!
//! Exact: branch and bound. From the most that the sides allow downwards, each number is searched
//! by taking a group or striking it out. The upper bound is an LP dual: give the members weights so
//! that every group weighs at least 1. Then no more groups fit than the sum of the weights, rounded
//! down in each independent part, which shares no member of positive weight with the rest. And no
//! answer holds a group whose slack (its weight less 1) is more than that sum can spare. This holds
//! for any feasible dual, so rounding in its choice loses nothing.
//!
//! Cost: exponential at worst, but with a good dual the search hardly ever backtracks. Capacity: 21
//! girls, 21 boys and 21 pets.

mod dual;

use dual::{Dual, UNIT};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::store::{Costs, HashedTable, Visited};

const MAX_SIDE: usize = 21;
/// The most rounds of coordinate descent on the dual between two choices.
const MOST_ROUNDS: u32 = 40;

/// A set of members. The girls are numbered first, then the boys and then the pets.
type Members = u64;
const GIRLS: Members = (1 << MAX_SIDE) - 1;
const SIDES: [Members; 3] = [GIRLS, GIRLS << MAX_SIDE, GIRLS << (2 * MAX_SIDE)];

/// A girl, a boy and a pet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group([u8; 3]);

impl Group {
    fn members(self) -> [usize; 3] {
        self.0.map(|member| usize::from(member % 64))
    }

    fn set(self) -> Members {
        self.members().iter().fold(0, |set, member| set | 1 << member)
    }
}

struct Search {
    /// The transposition table: for sets of members, an upper bound on their groups.
    upper_bounds: HashedTable<Members>,
    /// It grows with each wrong choice, so that an easy case spends little time on the dual.
    rounds: u32,
}

fn parse(input: &mut Input) -> Result<Vec<Group>> {
    let mut sizes = [0; 3];
    input.numbers("the number of girls, boys or pets", 1..=MAX_SIDE, &mut sizes)?;
    let mut likes: [Members; 64] = [0; 64];
    for (side, other) in [(0, 1), (0, 2), (1, 2)] {
        for liked in &mut likes[side * MAX_SIDE..][..sizes[side]] {
            *liked |= input.bits("a liking", sizes[other])? << (other * MAX_SIDE);
        }
    }
    let mut groups = Vec::new();
    for girl in 0..sizes[0] {
        for boy in ones(likes[girl] & SIDES[1]) {
            let pets = ones(likes[girl] & likes[boy]);
            groups.extend(pets.map(|pet| Group([girl as u8, boy as u8, pet as u8])));
        }
    }
    Ok(groups)
}

/// Of the member who is in the fewest groups, the group with the least slack. Members with hardly
/// any weight come last: leaving one of them out would not lower the bound.
fn best_choice(groups: &[Group], dual: &Dual, feasible: &Dual) -> Option<Group> {
    let mut counts = [0u32; 64];
    groups.iter().flat_map(|group| group.members()).for_each(|member| counts[member] += 1);
    let rank = |&at: &usize| counts[at] * if feasible.0[at] > UNIT / 32 { 1 } else { 100 };
    let member = (0..64).filter(|&member| counts[member] > 0).min_by_key(rank)?;
    let choices = groups.iter().filter(|group| group.members()[member / MAX_SIDE] == member);
    choices.copied().min_by_key(|&group| dual.slack(group))
}

impl Search {
    /// Whether `needed` of the groups, at least one, can share no member. A group is struck out
    /// only if no answer holds it, so a failure is true of these members with all their groups.
    fn can_form(&mut self, mut groups: Vec<Group>, needed: u32, dual: &mut Dual) -> bool {
        let members_of = |groups: &[Group]| groups.iter().fold(0, |set, group| set | group.set());
        let everyone = members_of(&groups);
        if self.upper_bounds.get(everyone).is_some_and(|upper_bound| upper_bound < needed) {
            return false;
        }
        let mut members = everyone;
        while SIDES.iter().all(|side| (members & side).count_ones() >= needed) {
            dual.descend(&groups, members, self.rounds);
            let feasible = dual.feasible(&groups);
            let spare = feasible.total() - needed as i32 * UNIT;
            groups.retain(|&group| feasible.slack(group) <= spare);
            // Before the first wrong choice the dual is too rough to repay the rounding down.
            let is_hopeful = self.rounds == 1 || feasible.upper_bound(&groups) >= needed;
            let chosen = best_choice(&groups, dual, &feasible).filter(|_| is_hopeful);
            let Some(chosen) = chosen else { break };
            let rest = groups.iter().copied().filter(|group| group.set() & chosen.set() == 0);
            if needed == 1 || self.can_form(rest.collect(), needed - 1, &mut dual.clone()) {
                return true;
            }
            self.rounds = MOST_ROUNDS.min(self.rounds + 2);
            groups.retain(|&group| group != chosen);
            members = members_of(&groups);
        }
        self.upper_bounds.lower(everyone, needed - 1);
        false
    }
}

fn solve(groups: &[Group], search: &mut Search) -> u32 {
    search.upper_bounds.clear();
    search.rounds = 1;
    let mut dual = Dual::zero();
    let mut numbers = (1..=MAX_SIDE as u32).rev();
    numbers.find(|&needed| search.can_form(groups.to_vec(), needed, &mut dual)).unwrap_or(0)
}

fn main() {
    let mut search = Search { upper_bounds: HashedTable::capped(7 << 14), rounds: 1 };
    run(Cases::Counted, |input, output| {
        output.line(solve(&parse(input)?, &mut search));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
