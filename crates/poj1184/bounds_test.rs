//! The lower bound on the Ups and Downs against every arrangement of the digits.

use gridkit::search::bfs_distances;

use super::*;

/// A number below `limit`, from a linear congruential generator.
fn below(seed: &mut u64, limit: usize) -> usize {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*seed >> 33) as usize % limit
}

#[test]
fn least_adjustments_are_those_of_the_best_arrangement() {
    let arrangements =
        bfs_distances([[0, 1, 2, 3, 4, 5]], u32::MAX, |&order: &[usize; PLACES], next| {
            for place in 1..PLACES {
                let mut swapped = order;
                swapped.swap(0, place);
                next.push(swapped);
            }
        });
    let (mut seed, mut positive) = (1, 0);
    for _ in 0..300 {
        let mut password =
            || -> Digits { std::array::from_fn(|_| b'0' + below(&mut seed, 10) as u8) };
        let (start, target) = (password(), password());
        let presses = |order: &[usize; PLACES]| -> u32 {
            (0..PLACES).map(|place| u32::from(start[order[place]].abs_diff(target[place]))).sum()
        };
        let truth = arrangements.iter().map(|(order, _)| presses(order)).min().unwrap();
        assert_eq!(least_adjustments(start, target), truth, "{start:?} {target:?}");
        positive += u32::from(truth > 0);
    }
    assert!(positive > 0);
}
