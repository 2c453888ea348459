//! The bounds from the LP dual against an exhaustive search.

use jury::Random;

use crate::dual::{Dual, UNIT};
use crate::{Group, Members, MAX_SIDE, SIDES};

/// The most groups that share no member, and have none in `taken`.
fn most(groups: &[Group], taken: Members) -> i32 {
    let free = groups.iter().enumerate().filter(|(_, group)| group.set() & taken == 0);
    free.map(|(at, group)| 1 + most(&groups[at + 1..], taken | group.set())).max().unwrap_or(0)
}

#[test]
fn no_bound_is_below_the_truth() {
    let mut random = Random::with_seed(1);
    let mut below = |end: u32| random.below(end);
    let (mut tight, mut rounded_by_parts, mut struck_out) = (0, 0, 0);
    for _ in 0..500 {
        // Up to three independent parts, each with a few members on each side.
        let (parts, size) = (1 + below(3), 2 + below(2));
        let mut group = |part: u32| {
            Group([0, 1, 2].map(|side| (side * MAX_SIDE as u32 + part * size + below(size)) as u8))
        };
        let groups: Vec<Group> = (0..5 * parts).map(|at| group(at % parts)).collect();
        let mut dual = Dual::zero();
        dual.descend(&groups, SIDES.iter().sum(), [1, 3, 40, 40][below(4) as usize]);
        let (dual, best) = (dual.feasible(&groups), most(&groups, 0));
        let bound = dual.upper_bound(&groups) as i32;
        assert!(bound >= best);
        tight += u32::from(bound == best);
        rounded_by_parts += u32::from(bound < dual.total() / UNIT);
        for &group in &groups {
            let with_it = 1 + most(&groups, group.set());
            assert!((0..=dual.total() - with_it * UNIT).contains(&dual.slack(group)));
            struck_out += u32::from(dual.slack(group) > dual.total() - best * UNIT);
        }
    }
    assert!(tight > 100 && rounded_by_parts > 0 && struck_out > 100);
}
