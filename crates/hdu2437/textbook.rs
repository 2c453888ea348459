//! HDU 2437: Jerboas
//!
//! Dijkstra's algorithm over remainders. The loop is written out, to show that a state is settled
//! when it leaves the queue and not when it enters. README.md has the lesson.
//!
//! State: the burrow, and the length so far modulo the stride K.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridkit::prelude::*;

/// More than the longest tunnel, so two different lengths in the queue never share a bucket.
const BUCKETS: u32 = 1 << 16;

#[derive(Clone, Copy)]
struct Tunnel {
    to: u16,
    length: u32,
}

#[derive(Clone, Default)]
struct Burrow {
    is_permanent: bool,
    tunnels: Vec<Tunnel>,
}

struct Route {
    length: u32,
    end: u16,
}

/// Burrows are numbered from 1, so the first entry is not used.
fn parse_burrows(input: &mut Input, count: u16, tunnel_count: u32) -> Result<Vec<Burrow>> {
    let mut burrows = vec![Burrow::default(); count as usize + 1];
    for burrow in &mut burrows[1..] {
        burrow.is_permanent = input.character("TP")? == b'P';
    }
    for _ in 0..tunnel_count {
        let from = input.number("the start of a tunnel", 1..=count)?;
        let to = input.number("the end of a tunnel", 1..=count)?;
        let length = input.number("the length of a tunnel", 1..=BUCKETS - 1)?;
        burrows[from as usize].tunnels.push(Tunnel { to, length });
    }
    input.require(!has_cycle(&burrows), "tunnels without a cycle", "a cycle")?;
    Ok(burrows)
}

/// Only a check of the input. A topological sort removes every tunnel unless there is a cycle.
fn has_cycle(burrows: &[Burrow]) -> bool {
    let mut entrances = vec![0; burrows.len()];
    for tunnel in burrows.iter().flat_map(|burrow| &burrow.tunnels) {
        entrances[tunnel.to as usize] += 1;
    }
    let mut ready: Vec<usize> = (0..burrows.len()).filter(|&at| entrances[at] == 0).collect();
    while let Some(at) = ready.pop() {
        for tunnel in &burrows[at].tunnels {
            entrances[tunnel.to as usize] -= 1;
            if entrances[tunnel.to as usize] == 0 {
                ready.push(tunnel.to as usize);
            }
        }
    }
    entrances.iter().any(|&left| left > 0)
}

fn shortest_route(burrows: &[Burrow], start: u16, stride: u32) -> Option<Route> {
    // A state's place in the table, as in `best[burrow][remainder]`.
    let state = |burrow: u16, length: u32| (u32::from(burrow) * stride + length % stride) as usize;
    let mut best = vec![u32::MAX; burrows.len() * stride as usize];
    // A heap of all routes is too slow. So the heap holds each length once, and a bucket holds the
    // ends of the routes of that length.
    let mut lengths = BinaryHeap::from([Reverse(0)]);
    let mut buckets = vec![Vec::new(); BUCKETS as usize];
    buckets[0].push(start);
    while let Some(Reverse(length)) = lengths.pop() {
        // Only now is it certain that no shorter route is still to come.
        let ends = std::mem::take(&mut buckets[(length % BUCKETS) as usize]);
        if length % stride == 0 {
            let homes = ends.iter().filter(|&&end| burrows[end as usize].is_permanent);
            if let Some(&end) = homes.min() {
                return Some(Route { length, end });
            }
        }
        for end in ends {
            // A stale entry: a shorter route to this state was found while it waited.
            if length > best[state(end, length)] {
                continue;
            }
            for tunnel in &burrows[end as usize].tunnels {
                let longer = length + tunnel.length;
                if longer < best[state(tunnel.to, longer)] {
                    best[state(tunnel.to, longer)] = longer;
                    let bucket = &mut buckets[(longer % BUCKETS) as usize];
                    if bucket.is_empty() {
                        lengths.push(Reverse(longer));
                        // Growing from nothing would allocate several times.
                        bucket.reserve(32);
                    }
                    bucket.push(tunnel.to);
                }
            }
        }
    }
    None
}

fn main() {
    run(Cases::Counted, |input, output| {
        let count = input.number("the number of burrows", 1..=2000)?;
        let tunnel_count = input.number("the number of tunnels", 0..=200_000)?;
        let start = input.number("the start", 1..=count)?;
        let stride = input.number("the stride", 1..=2000)?;
        let burrows = parse_burrows(input, count, tunnel_count)?;
        let is_temporary = !burrows[start as usize].is_permanent;
        input.require(is_temporary, "a temporary burrow at the start", "a permanent one")?;
        output.put("Case ").case_number().put(": ");
        match shortest_route(&burrows, start, stride) {
            Some(route) => output.put(route.length).put(' ').line(route.end),
            None => output.line("-1 -1"),
        };
        Ok(())
    });
}
