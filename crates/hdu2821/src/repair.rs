//! Local search over plans. A plan always clears the board, but it may cheat: a *jump* takes the
//! pusher to any pile and removes all of it. Jumps have prices, and a plan without one is a solution.

use crate::position::{Position, Push, CELLS, NOWHERE};

#[derive(Default)]
struct Plan {
    pushes: Vec<Push>,
    /// The indices of the pushes that are jumps, in order.
    jumps: Vec<usize>,
}

pub struct Repair<'a> {
    pub start: &'a Position<'a>,
    /// What a jump from each cell, and one to it, costs more than the usual 100.
    pub prices: [[i32; 2]; CELLS],
    pub seed: u64,
}

/// Whether a run could join two cells if nothing were between them. A plan may begin or end anywhere.
fn are_in_line(a: usize, b: usize) -> bool {
    let apart = a.abs_diff(b);
    (a.min(b) == NOWHERE) | ((a ^ b < 32) & (apart > 1)) | ((apart % 32 == 0) & (apart > 32))
}

impl Plan {
    /// Cut i is just before push i. Its `side` 0 is the pile after it, and 1 the pile before it.
    fn pile_at(&self, cut: usize, side: usize) -> usize {
        self.pushes.get(cut.wrapping_sub(side)).map_or(NOWHERE, |push| push.pile)
    }
}

/// A legal push that hits the wished pile, or one in the way, or else one that is in line with it.
#[inline(always)]
fn towards(position: &Position, wish: Push) -> Option<Push> {
    let (from, to) = (position.pusher, wish.pile);
    if from == NOWHERE {
        return position.first_pushes(to).min_by_key(|push| push.way.wrapping_sub(wish.way));
    }
    let way = [[0, 2], [3, 1]][usize::from(from / 32 == to / 32)][usize::from(from < to)];
    let direct = position.run(from, way).filter(|_| are_in_line(from, to));
    let mut others = (0..4).filter_map(|way| position.run(from, way));
    direct.or_else(|| others.find(|push| are_in_line(push.pile, to)))
}

impl<'a> Repair<'a> {
    pub fn random_below(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.seed >> 32) * bound as u64) >> 32) as usize
    }

    fn price(&self, plan: &Plan, jump: usize) -> i32 {
        100 + self.prices[plan.pile_at(jump, 1)][1] + self.prices[plan.pile_at(jump, 0)][0]
    }

    /// Makes a plan that takes the wished piles in order, and then any that are left. It jumps only
    /// where it must, and fails if the jumps cost more than `money`. It plays on `position`.
    fn follow(
        &self,
        wishes: &[Push],
        mut money: i32,
        plan: &mut Plan,
        position: &mut Position<'a>,
    ) -> bool {
        let mut wishes = wishes.iter().copied();
        position.copy_from(self.start);
        plan.pushes.clear();
        plan.jumps.clear();
        let any = |position: &Position| position.piles().next().map(|pile| Push { pile, way: 0 });
        while let Some(wish) = wishes.next().or_else(|| any(position)) {
            // Most pushes are as legal as they were in the last plan, which is quicker to test.
            if position.allows(wish) {
                position.push(wish);
                plan.pushes.push(wish);
                continue;
            }
            while position.heights[wish.pile] > 0 {
                let push = towards(position, wish);
                plan.pushes.push(push.unwrap_or(wish));
                if push.is_none() {
                    plan.jumps.push(plan.pushes.len() - 1);
                    money -= self.price(plan, plan.pushes.len() - 1);
                    if money < 0 {
                        return false;
                    }
                    position.set(wish.pile, 1);
                }
                position.push(push.unwrap_or(wish));
            }
        }
        true
    }

    /// A random cut whose pile on `side` is in line with `cell`. An end of the plan always is.
    fn partner(&mut self, plan: &Plan, cell: usize, side: usize) -> usize {
        loop {
            let cut = self.random_below(plan.pushes.len() + 1);
            if are_in_line(cell, plan.pile_at(cut, side)) {
                return cut;
            }
        }
    }

    /// Cuts the plan at a jump and at one or two more places, and joins the parts in another order,
    /// so that all joints but one are in line. These are the moves 2-opt and Or-opt.
    fn rearrange(&mut self, plan: &Plan, wishes: &mut [Push]) {
        loop {
            let (a, side) = (plan.jumps[self.random_below(plan.jumps.len())], self.random_below(2));
            if self.random_below(12) == 0 {
                let b = self.partner(plan, plan.pile_at(a, side), side);
                return wishes[a.min(b)..a.max(b)].reverse();
            }
            let b = self.partner(plan, plan.pile_at(a, side), 1 - side);
            let c = match self.random_below(4) {
                0 => self.partner(plan, plan.pile_at(a, 1 - side), side),
                _ => self.partner(plan, plan.pile_at(b, side), 1 - side),
            };
            // In the other cyclic order, the new joints would close a part into a loop.
            if usize::from(a < b) + usize::from(b < c) + usize::from(c < a) == 1 + side {
                let (low, high) = (a.min(b).min(c), a.max(b).max(c));
                let middle = a + b + c - low - high;
                return wishes[low..high].rotate_left(middle - low);
            }
        }
    }

    /// Tries to turn a game that does not clear the board into one that does.
    pub fn search(&mut self, mut wishes: Vec<Push>, trials: usize) -> Option<Vec<Push>> {
        let (mut plan, mut other, mut money) = (Plan::default(), Plan::default(), i32::MAX);
        let mut position = self.start.clone();
        for trial in 1..=trials {
            if self.follow(&wishes, money, &mut other, &mut position) {
                std::mem::swap(&mut plan, &mut other);
            }
            if plan.jumps.is_empty() {
                return Some(plan.pushes);
            }
            // A jump that stays gets dearer, until other jumps take its place. Old prices fade.
            let chosen = plan.jumps[self.random_below(plan.jumps.len())];
            for &jump in &plan.jumps {
                if trial == 1 || (trial % 32 == 0 && jump == chosen) {
                    (0..2).for_each(|side| self.prices[plan.pile_at(jump, side)][side] += 32);
                }
            }
            if trial % 512 == 0 {
                self.prices.iter_mut().flatten().for_each(|price| *price = *price * 61 / 64);
            }
            // As in simulated annealing, a plan that is a little dearer is accepted now and then.
            let extra = 8 * (self.random_below(1 << 20) as u32).trailing_ones() as i32;
            money = extra + plan.jumps.iter().map(|&jump| self.price(&plan, jump)).sum::<i32>();
            wishes.clone_from(&plan.pushes);
            self.rearrange(&plan, &mut wishes);
        }
        None
    }
}
