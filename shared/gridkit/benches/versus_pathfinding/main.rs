//! gridkit beside the `pathfinding` crate.
//!
//! gridkit enters twice: with its one-call search, and with the reusable one on a dense store. All
//! get the same states, moves and heuristics. All build the path and allocate their own tables
//! inside the timing, and their answers must agree.

mod grids;
mod sliding;
mod words;

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;

/// Gives the cost of the path that it found for each case.
type Side = Box<dyn Fn() -> Vec<Option<u32>>>;
type Solve<Case> = fn(&Case) -> Option<u32>;

struct Solvers<Case> {
    one_call: Solve<Case>,
    /// Only for states that are `Copy`.
    reusable: Option<Solve<Case>>,
    pathfinding: Solve<Case>,
}

/// One task for both libraries.
struct Contest {
    name: &'static str,
    /// `pathfinding`, the one-call search, and the reusable one if there is one.
    sides: Vec<Side>,
}

impl Contest {
    fn new<Case: Clone + 'static>(
        name: &'static str,
        cases: Vec<Case>,
        solvers: Solvers<Case>,
    ) -> Self {
        let on_all = |solve: Solve<Case>| -> Side {
            let cases = cases.clone();
            Box::new(move || black_box(&cases).iter().map(solve).collect())
        };
        let solvers = [solvers.pathfinding, solvers.one_call].into_iter().chain(solvers.reusable);
        Contest { name, sides: solvers.map(on_all).collect() }
    }

    /// The median time of each side, run in turn.
    fn measure(&self) -> Vec<Duration> {
        let mut times = vec![Vec::new(); self.sides.len()];
        for _ in 0..ROUNDS {
            for (side, times) in self.sides.iter().zip(&mut times) {
                let start = Instant::now();
                black_box(side());
                times.push(start.elapsed());
            }
        }
        times.iter_mut().map(|times| *times.select_nth_unstable(ROUNDS / 2).1).collect()
    }
}

fn main() {
    let contests = [
        grids::keys_and_doors(),
        sliding::eight_puzzle_bfs(),
        sliding::eight_puzzle_a_star(),
        grids::weighted_grid("grid Dijkstra, 1 to 9", 9),
        grids::weighted_grid("grid Dijkstra, 1 to 9999", 9999),
        sliding::fifteen_puzzle_ida_star(),
        sliding::eight_puzzle_bidirectional(),
        words::pancakes(),
    ];
    println!(
        "{:<28} {:>12} {:>10} {:>6} {:>10} {:>6}",
        "task", "pathfinding", "one call", "ratio", "reusable", "ratio"
    );
    let mut ratios = [Vec::new(), Vec::new()];
    for contest in &contests {
        let answers = contest.sides[0]();
        assert!(contest.sides.iter().all(|side| side() == answers), "{} is disputed", contest.name);
        assert!(answers.iter().any(Option::is_some), "{} has no solvable case", contest.name);
        let times = contest.measure();
        print!("{:<28} {:>12.1?}", contest.name, times[0]);
        for (ours, ratios) in times[1..].iter().zip(&mut ratios) {
            let ratio = times[0].as_secs_f64() / ours.as_secs_f64();
            print!(" {ours:>10.1?} {ratio:>6.2}");
            ratios.push(ratio);
        }
        println!();
    }
    let [one_call, reusable] =
        ratios.map(|it| it.iter().product::<f64>().powf(1.0 / it.len() as f64));
    println!("{:<52} {one_call:>6.2} {reusable:>17.2}", "geometric mean");
}
