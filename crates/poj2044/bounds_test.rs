//! The relaxation and the dominance rule against a plain BFS over the four counts.

use gridkit::pack::ones;
use gridkit::search::bfs;

use super::*;

/// A number below `limit`, from a linear congruential generator.
fn below(seed: &mut u64, limit: usize) -> usize {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*seed >> 33) as usize % limit
}

fn has_plan(days: &[Places]) -> bool {
    let path = bfs(
        (0, 5, [0; 4]),
        |&(day, from, dry): &(usize, usize, [u8; 4]), next| {
            for to in ones(if day == 0 { days[0] & MIDDLE } else { days[day] }) {
                let dry: [u8; 4] =
                    std::array::from_fn(|at| if CORNERS[at] == to { 0 } else { dry[at] + 1 });
                if (to / 4 == from / 4 || to % 4 == from % 4) && !dry.contains(&7) {
                    next.push((day + 1, to, dry));
                }
            }
        },
        |&(day, ..)| day == days.len(),
    );
    path.is_some()
}

#[test]
fn pruning_loses_no_plan() {
    let (mut seed, mut plans, mut refuted) = (1, 0, 0);
    for _ in 0..300 {
        let mut days = vec![ANYWHERE; 7 + below(&mut seed, 24)];
        let closed = 1 + below(&mut seed, 4);
        for places in &mut days[1..] {
            (0..closed).for_each(|_| *places &= !(1 << below(&mut seed, PLACE_LIMIT)));
        }
        let truth = has_plan(&days);
        let passes_relaxed = |length| days.windows(length).all(|days| solve(days, ANYWHERE));
        let is_refuted = ![1, 2, 4].iter().all(|factor| passes_relaxed(factor * FIRST_WINDOW + 1));
        assert!(!(truth && is_refuted), "{days:x?}");
        assert_eq!(solve(&days, MIDDLE), truth, "{days:x?}");
        plans += u32::from(truth);
        refuted += u32::from(is_refuted);
    }
    assert!(plans > 0 && refuted > 0);
}
