//! The lower bound on the Ups and Downs against every arrangement of the digits.

use gridkit::search::bfs_distances;
use jury::Random;

use super::*;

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
    let mut random = Random::with_seed(1);
    let mut positive = 0;
    for _ in 0..300 {
        let mut password = || -> Digits { std::array::from_fn(|_| b'0' + random.below(10) as u8) };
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
