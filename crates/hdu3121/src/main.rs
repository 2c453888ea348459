//! HDU 3121: FreeOpen
//!
//! A girl, a boy and a pet form a group if all three like each other. Print the most groups that
//! share no member. This is three-dimensional matching, which is NP-hard.
//!
//! State: the groups that are still possible, and how many of them are needed.
//!
//! Exact: from the most that the sides allow downwards, each number is searched by taking a group
//! or striking it out. Give the members prices so that every group costs at least 1. Then no more
//! groups fit than the sum of the prices, rounded down in each part that shares no paying member
//! with the rest, and no answer holds a group whose excess cost is more than that sum can spare.
//! This holds for any such prices, so rounding in their choice loses nothing.
//!
//! Cost: exponential at worst, but with good prices the search hardly ever goes back. Capacity: 21
//! girls, 21 boys and 21 pets.

mod prices;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::store::{Costs, HashedTable, Visited};
use prices::{Prices, UNIT};

const MAX_SIDE: usize = 21;
/// The most rounds of balancing between two choices.
const MOST_ROUNDS: u32 = 24;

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
    /// For sets of members, a number of groups that they cannot exceed.
    ceilings: HashedTable<Members>,
    /// It grows with each wrong choice, so that an easy case pays for little balancing.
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

/// The cheapest group of the member who is in the fewest.
fn best_choice(groups: &[Group], prices: &Prices) -> Option<Group> {
    let mut counts = [0u32; 64];
    groups.iter().flat_map(|group| group.members()).for_each(|member| counts[member] += 1);
    let member = (0..64).filter(|&member| counts[member] > 0).min_by_key(|&at| counts[at])?;
    let choices = groups.iter().filter(|group| group.members()[member / MAX_SIDE] == member);
    choices.copied().min_by_key(|&group| prices.excess(group))
}

impl Search {
    /// Whether `needed` of the groups, at least one, can share no member. A group is struck out only
    /// if no answer holds it, so a failure is true of these members with all their groups.
    fn can_form(&mut self, mut groups: Vec<Group>, needed: u32, prices: &mut Prices) -> bool {
        let members_of = |groups: &[Group]| groups.iter().fold(0, |set, group| set | group.set());
        let everyone = members_of(&groups);
        if self.ceilings.get(everyone).is_some_and(|ceiling| ceiling < needed) {
            return false;
        }
        let mut members = everyone;
        while SIDES.iter().all(|side| (members & side).count_ones() >= needed) {
            prices.balance(&groups, members, self.rounds);
            let covering = prices.covering(&groups);
            let spare = covering.total() - needed as i32 * UNIT;
            groups.retain(|&group| covering.excess(group) <= spare);
            // Before the first wrong choice the prices are too rough to repay the rounding down.
            let is_hopeful = self.rounds == 1 || covering.ceiling(&groups) >= needed;
            let Some(chosen) = best_choice(&groups, prices).filter(|_| is_hopeful) else { break };
            let rest = groups.iter().copied().filter(|group| group.set() & chosen.set() == 0);
            if needed == 1 || self.can_form(rest.collect(), needed - 1, &mut prices.clone()) {
                return true;
            }
            self.rounds = MOST_ROUNDS.min(self.rounds + 2);
            groups.retain(|&group| group != chosen);
            members = members_of(&groups);
        }
        self.ceilings.lower(everyone, needed - 1);
        false
    }
}

fn solve(groups: &[Group], search: &mut Search) -> u32 {
    search.ceilings.clear();
    search.rounds = 1;
    let mut prices = Prices::free();
    let mut numbers = (1..=MAX_SIDE as u32).rev();
    numbers.find(|&needed| search.can_form(groups.to_vec(), needed, &mut prices)).unwrap_or(0)
}

fn main() {
    let mut search = Search { ceilings: HashedTable::capped(7 << 14), rounds: 1 };
    run(Cases::Counted, |input, output| {
        output.line(solve(&parse(input)?, &mut search));
        Ok(())
    });
}
