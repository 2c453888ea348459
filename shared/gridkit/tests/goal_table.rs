//! Goal tables against distances that are relaxed until nothing changes.

use gridkit::search::{GoalTable, Steps};
use gridkit::store::DenseTable;
use pretty_assertions::assert_eq;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const STATES: usize = 30;

#[test]
fn tables_know_what_is_near_and_bound_the_rest() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let (radius, goal_count) = (random.random_range(0..6), random.random_range(0..3));
        let mut any = || random.random_range(0..STATES);
        let moves: Vec<[usize; 2]> = (0..2 * STATES).map(|_| [any(), any()]).collect();
        let goals: Vec<usize> = (0..goal_count).map(|_| any()).collect();

        let mut twin = [u32::MAX; STATES];
        goals.iter().for_each(|&goal| twin[goal] = 0);
        for &[from, to] in moves.iter().cycle().take(STATES * moves.len()) {
            twin[from] = twin[from].min(twin[to].saturating_add(1));
        }

        let table =
            GoalTable::new(DenseTable::<u8>::new(STATES), radius, goals, |state, before| {
                moves.iter().for_each(|&[from, to]| before.push_if(to == state, from))
            });
        for (state, distance) in twin.into_iter().enumerate() {
            assert_eq!(table.get(state), (distance <= radius).then_some(distance));
            let least = distance.min(radius + 1);
            assert_eq!(table.estimate(state), least);
            let least_of_parity = least + (least ^ distance) % 2;
            assert_eq!(table.estimate_with_parity(state, distance % 2 == 1), least_of_parity);
        }
    }
}
