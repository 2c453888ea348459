//! HDU 2437: Jerboas
//!
//! One-way tunnels join burrows and form no cycle. Print the length and the end of the shortest
//! route from the start to a permanent burrow whose length is a multiple of K, the stride.
//!
//! State: the burrow and the length so far modulo the stride. A row of a table has the least length
//! for each remainder.
//!
//! Exact: dynamic programming in topological order, where a tunnel rotates a whole row. As in IDA*,
//! it runs under a rising bound. It skips a tunnel if even the shortest route through it, of any
//! remainder, breaks the bound. An even stride needs an even route, which is looked for first.
//!
//! Cost: at worst tunnels x stride, in loops that vectorise. Capacity: 2,000 burrows, a stride of
//! 2,000 and 200,000 tunnels of length 100,000.

use gridkit::graph::{Edge, Graph, Link};
use gridkit::io::{run, Cases, Input, Result};

/// More than any route's length. Lengths are signed, as plain x86-64 compares only those in bulk.
const FAR: i32 = 1 << 29;

struct Warren {
    tunnels: Graph,
    is_permanent: Vec<bool>,
    /// All burrows, so that every tunnel leads to a later one.
    order: Vec<usize>,
    /// The shortest way from each burrow to a permanent one.
    rest: Vec<i32>,
    start: usize,
    stride: usize,
}

/// The lesser of two routes is the better one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    length: i32,
    end: usize,
}

fn parse(input: &mut Input) -> Result<Warren> {
    let count = input.number("the number of burrows", 1..=2000)?;
    let tunnel_count = input.number("the number of tunnels", 0..=200_000)?;
    let start = input.number("the start", 1..=count)? - 1;
    let stride = input.number("the stride", 1..=2000)?;
    let is_permanent = (0..count).map(|_| Ok(input.character("TP")? == b'P'));
    let is_permanent = is_permanent.collect::<Result<Vec<bool>>>()?;
    input.require(!is_permanent[start], "a temporary burrow at the start", "a permanent one")?;
    let edges = Edge::read_all(input, tunnel_count, 1..=count as u32, 1..=100_000)?;
    let tunnels = Graph::new(count, edges.iter().copied());

    let mut entrances = vec![0u32; count];
    edges.iter().for_each(|edge| entrances[edge.to as usize] += 1);
    let mut order: Vec<usize> = (0..count).filter(|&at| entrances[at] == 0).collect();
    for done in 0..count {
        input.require(done < order.len(), "tunnels without a cycle", "a cycle")?;
        for &Link { to, .. } in tunnels.links(order[done] as u32) {
            entrances[to as usize] -= 1;
            order.extend((entrances[to as usize] == 0).then_some(to as usize));
        }
    }
    let mut rest = vec![0; count];
    for &burrow in order.iter().rev().filter(|&&burrow| !is_permanent[burrow]) {
        let links = tunnels.links(burrow as u32).iter();
        rest[burrow] = links.map(|it| it.length as i32 + rest[it.to as usize]).fold(FAR, i32::min);
    }
    Ok(Warren { tunnels, is_permanent, order, rest, start, stride })
}

/// The best route whose length is a multiple of `stride`, if that is within `bound`. Otherwise it
/// gives any such route, or none. It counts the tunnels that it has `used`.
fn best_route(warren: &Warren, stride: usize, bound: i32, used: &mut usize) -> Option<Route> {
    // A row is empty until a route arrives.
    let (mut rows, mut routes) = (vec![Vec::new(); warren.order.len()], Vec::new());
    rows[warren.start] = vec![FAR; stride];
    rows[warren.start][0] = 0;
    let mut nearest = vec![FAR; rows.len()];
    nearest[warren.start] = 0;
    for &end in &warren.order {
        // Every rotation is a slice of this.
        let twice = std::mem::take(&mut rows[end]).repeat(2);
        let Some(&length) = twice.first() else { continue };
        routes.extend((warren.is_permanent[end] && length < FAR).then_some(Route { length, end }));
        for link in warren.tunnels.links(end as u32) {
            let (to, length) = (link.to as usize, link.length as i32);
            if nearest[end] + length + warren.rest[to] <= bound {
                *used += 1;
                nearest[to] = nearest[to].min(nearest[end] + length);
                rows[to].resize(stride, FAR);
                let pairs = rows[to].iter_mut().zip(&twice[stride - length as usize % stride..]);
                pairs.for_each(|(old, new)| *old = (new + length).min(*old));
            }
        }
    }
    routes.into_iter().min()
}

fn solve(warren: &Warren) -> Option<Route> {
    let (mut slack, mut enough, mut all, mut used) = (warren.stride as i32, FAR - 1, 0, 0);
    best_route(warren, 2 - warren.stride % 2, enough, &mut all)?;
    loop {
        // Rounds that may fail must cost much less than one over all tunnels.
        let guess = if used < all / 4 { warren.rest[warren.start] + slack } else { FAR };
        let bound = guess.min(enough);
        let route = best_route(warren, warren.stride, bound, &mut used);
        enough = route.map_or(enough, |route| route.length);
        if enough <= bound {
            return route;
        }
        slack *= 2;
    }
}

fn main() {
    run(Cases::Counted, |input, output| {
        let answer = solve(&parse(input)?).map_or([-1, -1], |it| [it.length, it.end as i32 + 1]);
        output.put("Case ").case_number().put(": ").spaced_line(answer);
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
