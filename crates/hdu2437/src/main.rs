//! HDU 2437: Jerboas
//!
//! One-way tunnels join burrows and form no cycle. Print the length and the end of the shortest
//! route from the start to a permanent burrow whose length is a multiple of K, the stride.
//!
//! State: the burrow and the length so far modulo the stride, with the least such length.
//!
//! Exact: dynamic programming in topological order, where a burrow's row of lengths is final before
//! any tunnel leaves it. A tunnel adds its length to the whole row, which rotates it. Pruning: the
//! distance to the nearest permanent burrow is a lower bound on the rest of a route, and a state is
//! dropped only if that makes its route longer than one already found.
//!
//! Cost: tunnels x stride, in loops that vectorise. Capacity: 2,000 burrows, a stride of 2,000 and
//! 200,000 tunnels of length 100,000.

use gridkit::graph::{Edge, Graph, Link};
use gridkit::io::{run, Cases, Input, Result};

const MAX_BURROWS: u32 = 2000;
const MAX_STRIDE: usize = 2000;
/// Longer than any route. Lengths are signed because plain x86-64 compares only those in bulk.
const NO_ROUTE: i32 = 1 << 29;
/// About how many entries of a whole row are relaxed in the time of one that is picked out.
const ROW_ADVANTAGE: usize = 6;

struct Warren {
    tunnels: Graph,
    is_permanent: Vec<bool>,
    /// All burrows, so that every tunnel leads to a later one.
    order: Vec<u32>,
    start: usize,
    stride: usize,
}

/// The lesser of two routes is the better one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    length: i32,
    end: u32,
}

fn parse(input: &mut Input) -> Result<Warren> {
    let count = input.number("the number of burrows", 1..=MAX_BURROWS)?;
    let tunnel_count = input.number("the number of tunnels", 0..=200_000)?;
    let start = input.number("the start", 1..=count)? as usize - 1;
    let stride = input.number("the stride", 1..=MAX_STRIDE)?;
    let mut is_permanent = vec![false; count as usize];
    for flag in &mut is_permanent {
        *flag = input.character("TP")? == b'P';
    }
    input.require(!is_permanent[start], "a temporary burrow at the start", "a permanent one")?;
    let edges = Edge::read_all(input, tunnel_count, 1..=count, 1..=100_000)?;
    let tunnels = Graph::new(count as usize, edges.iter().copied());

    let mut entrances = vec![0u32; count as usize];
    edges.iter().for_each(|edge| entrances[edge.to as usize] += 1);
    let mut order: Vec<u32> = (0..count).filter(|&at| entrances[at as usize] == 0).collect();
    for done in 0..count as usize {
        input.require(done < order.len(), "tunnels without a cycle", "a cycle")?;
        for &Link { to, .. } in tunnels.links(order[done]) {
            entrances[to as usize] -= 1;
            order.extend((entrances[to as usize] == 0).then_some(to));
        }
    }
    Ok(Warren { tunnels, is_permanent, order, start, stride })
}

impl Warren {
    /// For each burrow, the distance to the nearest permanent one.
    fn lower_bounds(&self) -> Vec<i32> {
        let mut lower_bound = vec![0; self.order.len()];
        for &burrow in self.order.iter().rev().filter(|&&at| !self.is_permanent[at as usize]) {
            let through = |tunnel: &Link| tunnel.length as i32 + lower_bound[tunnel.to as usize];
            lower_bound[burrow as usize] =
                self.tunnels.links(burrow).iter().map(through).fold(NO_ROUTE, i32::min);
        }
        lower_bound
    }
}

/// Offers all routes in `from`, made longer by `length`, to the row `to`.
fn relax_row(from: &[i32], length: u32, to: &mut [i32]) {
    let (low, high) = to.split_at_mut(length as usize % from.len());
    let (unwrapped, wrapped) = from.split_at(high.len());
    for (to, from) in [(high, unwrapped), (low, wrapped)] {
        to.iter_mut().zip(from).for_each(|(old, new)| *old = (new + length as i32).min(*old));
    }
}

/// `rows` holds a row for each burrow, which is empty until a route arrives there.
fn solve(warren: &Warren, rows: &mut [Vec<i32>]) -> Option<Route> {
    let (lower_bound, stride) = (warren.lower_bounds(), warren.stride);
    rows[warren.start].resize(stride, NO_ROUTE);
    rows[warren.start][0] = 0;
    let mut best = Route { length: NO_ROUTE - 1, end: 0 };
    let mut unpruned = Vec::new();
    for &burrow in &warren.order {
        let mut row = std::mem::take(&mut rows[burrow as usize]);
        let longest = best.length - lower_bound[burrow as usize];
        unpruned.clear();
        unpruned.extend(row.iter().copied().filter(|&length| length <= longest));
        if let Some(&shortest) = unpruned.iter().min() {
            for &Link { to, length } in warren.tunnels.links(burrow) {
                if shortest + length as i32 + lower_bound[to as usize] > best.length {
                    continue;
                }
                let next = &mut rows[to as usize];
                next.resize(stride, NO_ROUTE);
                if unpruned.len() * ROW_ADVANTAGE > stride {
                    relax_row(&row, length, next);
                } else {
                    for total in unpruned.iter().map(|so_far| so_far + length as i32) {
                        let old = &mut next[(total as u32 % stride as u32) as usize];
                        *old = total.min(*old);
                    }
                }
                if warren.is_permanent[to as usize] {
                    best = best.min(Route { length: next[0], end: to + 1 });
                }
            }
        }
        row.clear();
        rows[burrow as usize] = row;
    }
    Some(best).filter(|best| best.end != 0)
}

fn main() {
    let mut rows = vec![Vec::new(); MAX_BURROWS as usize];
    run(Cases::Counted, |input, output| {
        output.put("Case ").case_number().put(": ");
        match solve(&parse(input)?, &mut rows) {
            Some(Route { length, end }) => output.put(length).put(' ').line(end),
            None => output.line("-1 -1"),
        };
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
