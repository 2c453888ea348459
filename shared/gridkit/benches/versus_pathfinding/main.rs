//! gridkit beside the `pathfinding` crate.
//!
//! gridkit enters twice: with its one-call search, and with the reusable one on a dense store, which
//! is made once for all cases of a task. All get the same states, moves and heuristics. All build
//! the path and allocate their own tables inside the timing, and their answers must agree.
//! Arguments pick the tasks whose names contain them.
//!
//! Each timing has a process of its own. On a heap that another search has used, a search can be
//! twice as fast.

mod grids;
mod sliding;

use std::env;
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gridkit::prelude::*;
use gridkit::search::Path;
use pathfinding::prelude as other;

const ROUNDS: usize = 9;
/// In a child process, it names the task and the column to time.
const JOB: &str = "GRIDKIT_BENCH_JOB";

/// Gives the cost of the path that it finds for each case.
type Solver<Case> = fn(&[Case]) -> Vec<Option<u32>>;
/// How many times as fast as `pathfinding` the one-call search is, and then the reusable one.
type Ratios = Vec<f64>;

struct Timing {
    time: Duration,
    answers: String,
}

fn time_in_child(job: String) -> Timing {
    let mut command = Command::new(env::current_exe().unwrap());
    let output = command.env(JOB, job).stderr(Stdio::inherit()).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let (nanos, answers) = text.split_once(' ').expect("the child prints a timing");
    Timing { time: Duration::from_nanos(nanos.parse().unwrap()), answers: answers.to_owned() }
}

/// Prints a row of the table. The solvers are in the order of its columns.
fn compare<Case>(name: &str, cases: &[Case], solvers: &[Solver<Case>]) -> Ratios {
    let job = |column: usize| format!("{name}/{column}");
    if let Ok(wanted) = env::var(JOB) {
        if let Some(column) = (0..solvers.len()).find(|&column| job(column) == wanted) {
            let start = Instant::now();
            let answers = solvers[column](black_box(cases));
            println!("{} {answers:?}", start.elapsed().as_nanos());
            std::process::exit(0);
        }
        return Ratios::new();
    }
    let mut filters = env::args().skip(1).filter(|word| !word.starts_with("--")).peekable();
    if filters.peek().is_some() && !filters.any(|filter| name.contains(&filter)) {
        return Ratios::new();
    }
    let expected = time_in_child(job(0)).answers;
    assert!(expected.contains("Some"), "{name} has no solvable case");
    let mut times = vec![Vec::new(); solvers.len()];
    for _ in 0..ROUNDS {
        for (column, times) in times.iter_mut().enumerate() {
            let Timing { time, answers } = time_in_child(job(column));
            times.push(time);
            assert_eq!(answers, expected, "{name}");
        }
    }
    let medians: Vec<_> =
        times.iter_mut().map(|it| *it.select_nth_unstable(ROUNDS / 2).1).collect();
    print!("{name:<28} {:>12.1?}", medians[0]);
    let mut ratios = Vec::new();
    for time in &medians[1..] {
        let ratio = medians[0].as_secs_f64() / time.as_secs_f64();
        print!(" {time:>10.1?} {ratio:>6.2}");
        ratios.push(ratio);
    }
    println!();
    ratios
}

fn each<Case>(cases: &[Case], solve: impl FnMut(&Case) -> Option<u32>) -> Vec<Option<u32>> {
    cases.iter().map(solve).collect()
}

fn cost<S>(path: Option<Path<S>>) -> Option<u32> {
    path.map(|path| path.cost)
}

fn moves_in<S>(path: Option<Vec<S>>) -> Option<u32> {
    path.map(|states| states.len() as u32 - 1)
}

/// Sorts eight pancakes by turning over the top ones. The state owns memory, so it is not `Copy`.
fn pancakes() -> Ratios {
    const SORTED: &[u8] = b"abcdefgh";
    fn flips(stack: &[u8]) -> Vec<Vec<u8>> {
        let flip = |count: usize| {
            let mut flipped = stack.to_vec();
            flipped[..count].reverse();
            flipped
        };
        (2..=stack.len()).map(flip).collect()
    }
    let stacks = [b"bdfhaceg", b"hfdbgeca", b"cagehbfd", b"ebhcfadg"].map(|stack| stack.to_vec());
    let solvers: [Solver<Vec<u8>>; 2] = [
        |all| each(all, |start| moves_in(other::bfs(start, |it| flips(it), |it| it == SORTED))),
        |all| {
            each(all, |start| {
                cost(bfs(start.clone(), |it, next| next.extend(flips(it)), |it| it == SORTED))
            })
        },
    ];
    compare("pancake BFS on a Vec", &stacks, &solvers)
}

fn main() {
    if env::var(JOB).is_err() {
        println!("task                          pathfinding   one call  ratio   reusable  ratio");
    }
    let rows = [
        grids::keys_and_doors(),
        sliding::eight_puzzle_bfs(),
        sliding::eight_puzzle_a_star(),
        grids::weighted_grid(9),
        grids::weighted_grid(9999),
        sliding::fifteen_puzzle_ida_star(),
        sliding::eight_puzzle_bidirectional(),
        pancakes(),
    ];
    let [one_call, reusable] = [0, 1].map(|column| {
        let ratios = rows.iter().filter_map(|row| row.get(column));
        ratios.clone().product::<f64>().powf(1.0 / ratios.count() as f64)
    });
    println!("{:<52} {one_call:>6.2} {reusable:>17.2}", "geometric mean");
}
