//! HDU 2437: Jerboas
//!
//! One-way tunnels join burrows and form no cycle. Print the length and the end of the shortest
//! route from the start to a permanent burrow whose length is a multiple of K, the stride.
//!
//! State: the burrow and the length so far modulo the stride, with the least quotient of that
//! division. The quotients of a burrow are one row of a table.
//!
//! Exact: dynamic programming in topological order, where a burrow's row is final before any tunnel
//! leaves it. A tunnel adds its length to the whole row, which rotates it.
//!
//! Cost: tunnels x stride, in loops that vectorise. A long row has small quotients, so 16 bits are
//! enough there. Capacity: 2,000 burrows, a stride of 2,000 and 200,000 tunnels of length 100,000.

use gridkit::graph::{Edge, Graph, Link};
use gridkit::io::{run, Cases, Input, Result};

const MAX_BURROWS: usize = 2000;

struct Warren {
    tunnels: Graph,
    is_permanent: Vec<bool>,
    /// All burrows, so that every tunnel leads to a later one.
    order: Vec<u32>,
    start: usize,
    stride: u32,
    longest_tunnel: u32,
}

/// The lesser of two routes is the better one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    length: u32,
    end: u32,
}

fn parse(input: &mut Input) -> Result<Warren> {
    let count = input.number("the number of burrows", 1..=MAX_BURROWS as u32)?;
    let tunnel_count = input.number("the number of tunnels", 0..=200_000)?;
    let start = input.number("the start", 1..=count)? as usize - 1;
    let stride = input.number("the stride", 1..=2000)?;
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
    let longest_tunnel = edges.iter().map(|edge| edge.length).fold(0, u32::max);
    Ok(Warren { tunnels, is_permanent, order, start, stride, longest_tunnel })
}

/// A quotient is kept as its distance from `ZERO`, and a sum never goes above `NO_ROUTE`. The types
/// are signed because plain x86-64 compares only those in bulk.
trait Quotient: Copy + Ord + Into<i32> {
    const ZERO: Self;
    const NO_ROUTE: Self;
    fn plus(self, more: u32) -> Self;
}

impl Quotient for i16 {
    const ZERO: Self = i16::MIN;
    const NO_ROUTE: Self = i16::MAX;
    fn plus(self, more: u32) -> Self {
        self.saturating_add(more as i16)
    }
}

impl Quotient for i32 {
    const ZERO: Self = 0;
    const NO_ROUTE: Self = 1 << 29;
    fn plus(self, more: u32) -> Self {
        self + more as i32
    }
}

fn solve<Q: Quotient>(warren: &Warren, rows: &mut [Vec<Q>]) -> Option<Route> {
    let (stride, mut routes) = (warren.stride, Vec::new());
    rows[warren.start].resize(stride as usize, Q::NO_ROUTE);
    rows[warren.start][0] = Q::ZERO;
    for &burrow in &warren.order {
        // A row is empty until a route arrives there.
        let row = &mut rows[burrow as usize];
        let Some(&multiple) = row.first() else { continue };
        if warren.is_permanent[burrow as usize] && multiple < Q::NO_ROUTE {
            let length = multiple.into().abs_diff(Q::ZERO.into()) * stride;
            routes.push(Route { length, end: burrow + 1 });
        }
        // Every rotation is a slice of this. What wraps round gains one in its quotient.
        let mut twice: Vec<Q> = row.iter().map(|quotient| quotient.plus(1)).collect();
        twice.append(row);
        for &Link { to, length } in warren.tunnels.links(burrow) {
            let (row, rotated) =
                (&mut rows[to as usize], &twice[(stride - length % stride) as usize..]);
            row.resize(stride as usize, Q::NO_ROUTE);
            row.iter_mut()
                .zip(rotated)
                .for_each(|(old, new)| *old = new.plus(length / stride).min(*old));
        }
    }
    routes.into_iter().min()
}

fn main() {
    let (mut narrow, mut wide) =
        (vec![Vec::<i16>::new(); MAX_BURROWS], vec![Vec::<i32>::new(); MAX_BURROWS]);
    run(Cases::Counted, |input, output| {
        let warren = parse(input)?;
        // No quotient is above this. With the 3, that of a single tunnel is below `i16::MAX` too.
        let most = warren.order.len().max(3) as u32 * warren.longest_tunnel / warren.stride;
        let route = if most < u16::MAX.into() {
            solve(&warren, &mut narrow)
        } else {
            solve(&warren, &mut wide)
        };
        output.put("Case ").case_number().put(": ");
        match route {
            Some(Route { length, end }) => output.put(length).put(' ').line(end),
            None => output.line("-1 -1"),
        };
        Ok(())
    });
}
