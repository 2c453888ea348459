//! gridkit beside the `pathfinding` crate.
//!
//! Both get the same packed states, the same allocation-free moves and the same estimates. Both
//! build the path and allocate their own tables inside the timing, and their answers must agree.

mod grids;
mod sliding;

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;

/// One task for both libraries. Each side gives the cost of the path that it found for each case.
struct Contest {
    name: &'static str,
    gridkit: Box<dyn Fn() -> Vec<Option<u32>>>,
    pathfinding: Box<dyn Fn() -> Vec<Option<u32>>>,
}

impl Contest {
    fn new<Case: Clone + 'static>(
        name: &'static str,
        cases: Vec<Case>,
        gridkit: fn(&Case) -> Option<u32>,
        pathfinding: fn(&Case) -> Option<u32>,
    ) -> Self {
        let on_all = |solve: fn(&Case) -> Option<u32>| {
            let cases = cases.clone();
            Box::new(move || black_box(&cases).iter().map(solve).collect())
        };
        Contest { name, gridkit: on_all(gridkit), pathfinding: on_all(pathfinding) }
    }

    /// The median times of gridkit and of `pathfinding`, run in turn.
    fn measure(&self) -> [Duration; 2] {
        let time = |side: &dyn Fn() -> Vec<Option<u32>>| {
            let start = Instant::now();
            black_box(side());
            start.elapsed()
        };
        let rounds = [(); ROUNDS].map(|()| [time(&self.gridkit), time(&self.pathfinding)]);
        [0, 1].map(|side| *rounds.map(|round| round[side]).select_nth_unstable(ROUNDS / 2).1)
    }
}

fn main() {
    let contests = [
        grids::keys_and_doors(),
        sliding::eight_puzzle_bfs(),
        sliding::eight_puzzle_a_star(),
        grids::weighted_grid(),
        sliding::fifteen_puzzle_ida_star(),
        sliding::eight_puzzle_bidirectional(),
    ];
    println!("{:<28} {:>10} {:>12} {:>7}", "task", "gridkit", "pathfinding", "ratio");
    let mut product = 1.0;
    for contest in &contests {
        let answers = (contest.gridkit)();
        assert_eq!(answers, (contest.pathfinding)(), "{}", contest.name);
        assert!(answers.iter().any(Option::is_some), "{} has no solvable case", contest.name);
        let [ours, theirs] = contest.measure();
        let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
        println!("{:<28} {ours:>10.1?} {theirs:>12.1?} {ratio:>7.2}", contest.name);
        product *= ratio;
    }
    println!("{:<52} {:>7.2}", "geometric mean", product.powf(1.0 / contests.len() as f64));
}
