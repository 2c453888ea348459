//! The relaxation and the dominance rule against a plain BFS over the four counts.

use gridkit::pack::ones;
use gridkit::search::bfs;
use jury::Random;

use super::*;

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
    let mut random = Random::with_seed(1);
    let (mut plans, mut refuted) = (0, 0);
    for _ in 0..300 {
        let mut days = vec![ANYWHERE; 7 + random.below(24)];
        let closed = 1 + random.below(4);
        for places in &mut days[1..] {
            (0..closed).for_each(|_| *places &= !(1 << random.below(PLACE_LIMIT)));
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
