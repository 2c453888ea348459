//! HDU 3681: Prison Break
//!
//! Binary search on the capacity, with BFS distances and a bitmask DP as the test. README.md has
//! the lesson.
//!
//! A stop is a switch, a pool or the start. State: the set of stops that are used, and the last of
//! them. The DP keeps the most charge with which the robot can be in each state.

use gridkit::prelude::*;

const MAX_SIDE: usize = 30;

/// The stops are numbered: first the switches, then the pools, and last the start.
struct Prison {
    cells: u32,
    switches: usize,
    start: usize,
    /// The fewest steps from one stop to another, or `UNREACHABLE`.
    distance: Vec<Vec<u32>>,
}

fn parse(input: &mut Input) -> Result<Prison> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let map = Grid::read(input, height, width, "FSDYG", b'D')?;
    let mut stops: Vec<Point> = map.points_of(b'Y').collect();
    let switches = stops.len();
    stops.extend(map.points_of(b'G'));
    let start = stops.len();
    input.require(start <= 15, "at most 15 switches and pools", "more")?;
    stops.push(map.find_point(b'F', input)?);

    let mut distance = Vec::new();
    for &from in &stops {
        // A BFS. It crosses pools too, since the robot need not use a pool that it enters.
        let steps = map.distances([map.cell(from)], |mark| mark != b'D');
        distance.push(stops.iter().map(|&to| steps[to]).collect());
    }
    Ok(Prison { cells: (height * width) as u32, switches, start, distance })
}

fn can_escape(prison: &Prison, capacity: u32) -> bool {
    // The start has no bit in a set.
    let all_stops: u32 = (1 << prison.start) - 1;
    let all_switches: u32 = (1 << prison.switches) - 1;
    // `best[used][last]` is the most charge, or `None` if the robot cannot get there.
    let mut best = vec![[None; 16]; 1 << prison.start];
    best[0][prison.start] = Some(capacity);
    // A move adds a bit, so each set comes after all sets that lead to it.
    for used in 0..=all_stops {
        for last in 0..=prison.start {
            let Some(charge) = best[used as usize][last] else { continue };
            if used & all_switches == all_switches {
                return true;
            }
            for next in ones(all_stops & !used) {
                let steps = prison.distance[last][next];
                // To arrive with an empty battery is allowed.
                if steps <= charge {
                    let left = if next < prison.switches { charge - steps } else { capacity };
                    let entry = &mut best[used as usize | (1 << next)][next];
                    // More charge never hurts. `None` is less than any `Some`.
                    *entry = Some(left).max(*entry);
                }
            }
        }
    }
    false
}

fn least_capacity(prison: &Prison) -> Option<u32> {
    // A walk round a spanning tree takes each edge twice, and enters every cell within reach.
    // The number of cells alone is too small an upper bound.
    let (mut low, mut high) = (0, 2 * prison.cells);
    if !can_escape(prison, high) {
        return None;
    }
    // `high` is always enough, and all below `low` is too little.
    while low < high {
        let middle = (low + high) / 2;
        if can_escape(prison, middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(high)
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(least_capacity(&parse(input)?), "-1");
        Ok(())
    });
}
