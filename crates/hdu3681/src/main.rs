//! HDU 3681: Prison Break
//!
//! A robot `F` must enter every switch `Y`, using a unit of charge for each step. Each pool `G` can
//! refill its battery once. Print the smallest battery that is enough, or -1.
//!
//! State: the switch or pool where the robot is, a bitmask of those still unused, and the charge
//! spent since the battery was full. Between two uses it takes a shortest way, crossing anything.
//!
//! ```text
//! bit   s + p - 1 .. s | s - 1 .. 0
//!          the p pools | the s switches
//! ```
//!
//! Exact: a bitmask DP (Held-Karp) gives the shortest tour of each set of switches. The tour of all
//! needs no pool, so it is an upper bound. A memoised depth-first search then tries smaller and
//! smaller batteries until it fails. It prunes a state
//! - if the shortest tour of the switches left exceeds the charge and all refills together;
//! - if the switches that can only be entered after the last refill need more than one charge;
//! - if the transposition table has a failure there with no more spent: the battery was no smaller
//!   then.
//!
//! It never takes a way that could pass an unused switch: going to that switch first costs nothing.
//!
//! Cost: at most 2^14 sets of switches and 2^14 x 14 states. Capacity: 30 x 30 cells, 15 switches and pools.

use std::array::from_fn;

use gridkit::grid::{Cell, DistanceMatrix, Grid, HeldKarp, MAX_STOPS};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::prelude::FxHashMap;

const MAX_SIDE: usize = 30;
/// More steps than any battery lasts.
const FAR: u32 = i16::MAX as u32;

type ByTwoStops = [[u16; MAX_STOPS]; MAX_STOPS];

struct Prison {
    map: Grid<u8>,
    /// The switches, the pools, and last the start.
    stops: Vec<Cell>,
    switch_count: usize,
}

fn parse(input: &mut Input) -> Result<Prison> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let map = Grid::read(input, height, width, "FSDYG", b'D')?;
    let mut stops: Vec<Cell> = map.find_all(b'Y').collect();
    let switch_count = stops.len();
    stops.extend(map.find_all(b'G'));
    if stops.len() >= MAX_STOPS {
        return Err(input.error("at most 15 switches and pools", stops.len()));
    }
    stops.push(map.find_one(b'F', input)?);
    Ok(Prison { map, stops, switch_count })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Robot {
    stop: usize,
    unused: u16,
}

struct Attempt<'a> {
    distances: &'a DistanceMatrix,
    paths: &'a HeldKarp,
    /// The switches that lie on a shortest way between two stops.
    on_way: &'a ByTwoStops,
    /// The least charge spent with which a robot is known to fail.
    failures: &'a mut FxHashMap<Robot, u32>,
    switches: u16,
    capacity: u32,
}

impl Attempt<'_> {
    fn escapes(&mut self, robot: Robot, spent: u32) -> bool {
        let pools = robot.unused & !self.switches;
        let charge = self.capacity - spent;
        let tour = self.tour(robot.stop, robot.unused & self.switches);
        if tour <= charge {
            return true;
        }
        if tour > self.most_steps(robot, spent)
            || self.failures.get(&robot).is_some_and(|&least| least <= spent)
        {
            return false;
        }
        if self.last_stretch_fits(robot, spent) {
            for stop in ones(robot.unused) {
                let steps = self.leg(robot.stop, stop);
                let spent = if pools >> stop & 1 == 1 { 0 } else { spent + steps };
                let unused = robot.unused ^ 1 << stop;
                let passes_switch = self.on_way[robot.stop][stop] & unused != 0;
                if steps <= charge && !passes_switch && self.escapes(Robot { stop, unused }, spent)
                {
                    return true;
                }
            }
        }
        self.failures.insert(robot, spent);
        false
    }

    /// An upper bound on the steps that are left: the charge and all refills together.
    fn most_steps(&self, robot: Robot, spent: u32) -> u32 {
        self.capacity - spent + self.capacity * (robot.unused & !self.switches).count_ones()
    }

    /// Whether one charge, from here or from a pool, is enough for the switches that must be last.
    fn last_stretch_fits(&self, robot: Robot, spent: u32) -> bool {
        let last = self.last_stretch_only(robot, spent);
        self.tour(robot.stop, last) <= self.capacity - spent
            || ones(robot.unused & !self.switches)
                .any(|pool| self.tour(pool, last) <= self.capacity)
    }

    /// The switches that can only be entered after the last refill: one charge is too little to
    /// go through them, from here or from a pool, to another pool.
    fn last_stretch_only(&self, robot: Robot, spent: u32) -> u16 {
        let is_too_far = |&switch: &usize| {
            let (mut nearest, mut second) = (FAR, FAR);
            for pool in ones(robot.unused & !self.switches) {
                let steps = self.leg(pool, switch);
                (nearest, second) = (nearest.min(steps), second.min(nearest.max(steps)));
            }
            second.min(spent + self.leg(robot.stop, switch)) + nearest > self.capacity
        };
        ones(robot.unused & self.switches)
            .filter(is_too_far)
            .fold(0, |set, switch| set | 1 << switch)
    }

    fn leg(&self, from: usize, to: usize) -> u32 {
        self.distances.length(from, to).unwrap_or(FAR)
    }

    fn tour(&self, from: usize, switches: u16) -> u32 {
        self.paths.length(from, switches).unwrap_or(FAR)
    }
}

fn switches_on_way(distances: &DistanceMatrix, switch_count: usize) -> ByTwoStops {
    let leg = |from, to| distances.length(from, to).unwrap_or(FAR);
    let is_on_way = |from, by, to| leg(from, by) + leg(by, to) == leg(from, to);
    from_fn(|from| {
        from_fn(|to| (0..switch_count).map(|by| u16::from(is_on_way(from, by, to)) << by).sum())
    })
}

fn solve(
    prison: &Prison,
    paths: &mut HeldKarp,
    failures: &mut FxHashMap<Robot, u32>,
) -> Option<u32> {
    let distances = DistanceMatrix::between(&prison.map, &prison.stops, |mark| mark != b'D');
    let start = prison.stops.len() - 1;
    let reachable = (0..start).filter(|&stop| distances.length(start, stop).is_some());
    let robot = Robot { stop: start, unused: reachable.fold(0, |set, stop| set | 1 << stop) };
    let switches = (1 << prison.switch_count) - 1;
    paths.fill(&distances, prison.switch_count);
    let enough = paths.length(start, switches)?;

    let on_way = &switches_on_way(&distances, prison.switch_count);
    failures.clear();
    let too_small = (0..enough).rev().find(|&capacity| {
        !Attempt { distances: &distances, paths, on_way, failures, switches, capacity }
            .escapes(robot, 0)
    });
    Some(too_small.map_or(0, |capacity| capacity + 1))
}

fn main() {
    let mut paths = HeldKarp::default();
    let mut failures = FxHashMap::default();
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(solve(&parse(input)?, &mut paths, &mut failures), "-1");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
