//! HDU 2485: Destroying the bus stations
//!
//! One-way roads of a minute each lead from the first station to the airport, which is the last.
//! Print the fewest other stations to destroy so that no route takes k minutes or less.
//!
//! State: bitmasks of the stations still open, and of those that the search has decided to spare.
//!
//! ```text
//! bit       n - 1   | n - 2 .. 1         | 0
//! station   airport | may be destroyed   | start
//! ```
//!
//! Exact: a maximum flow over the roads that short routes need gives a cut that is enough. That is
//! only an upper bound, since it may also cut long routes. Each smaller number is therefore
//! searched, by branch and bound.
//! - Branching: some station of a short route must go. Each that has been tried is spared from then
//!   on.
//! - Lower bound: short routes that share only spared stations take one station each. If they take
//!   the whole budget, all other stations are spared.
//! - Forced moves: a station must go if it makes a short route with spared ones alone.
//!
//! Cost: exponential at worst, but the two bounds are seldom apart. Capacity: 64 stations.

mod flow;
mod network;

use std::cmp::Ordering;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use network::{Network, Stations, MAX_STATIONS, START};

fn parse(input: &mut Input) -> Result<Network> {
    let count = input.number("the number of stations", 2..=MAX_STATIONS as u8)?;
    let mut roads_left: usize = input.number("the number of roads", 0..=1_000_000)?;
    let limit = input.number("the time limit", 1..=u32::MAX)?.min(u32::from(count) - 1) as usize;
    let (mut exits, mut entries) = ([0; MAX_STATIONS], [0; MAX_STATIONS]);
    let mut batch = [0; 1024];
    while roads_left > 0 {
        let ends = &mut batch[..2 * roads_left.min(512)];
        input.numbers("a station", 1..=count, ends)?;
        for road in ends.chunks_exact(2) {
            let (from, to) = (usize::from(road[0] - 1), usize::from(road[1] - 1));
            exits[from] |= 1 << to;
            entries[to] |= 1 << from;
        }
        roads_left -= ends.len() / 2;
    }
    let airport = usize::from(count - 1);
    input.require(
        exits[START] >> airport == 0,
        "no road from the first station to the last",
        "one",
    )?;
    Ok(Network { exits, entries, airport, limit })
}

/// What is left to decide.
#[derive(Clone, Copy)]
struct Plan {
    open: Stations,
    spared: Stations,
    /// How many more stations may be destroyed.
    budget: u32,
}

/// Whether the plan's budget can cut all short routes. `known` routes share only spared stations.
fn can_cut(network: &Network, Plan { open, mut spared, budget }: Plan, known: &[Stations]) -> bool {
    let forced = network.on_short_routes(spared) & open;
    if forced & spared != 0 || forced.count_ones() > budget {
        return false;
    }
    let (open, budget) = (open & !forced, budget - forced.count_ones());

    let intact = known.iter().filter(|&route| route & !open == 0);
    let mut routes: Vec<Stations> = intact.map(|route| route & !spared).collect();
    let mut used = routes.iter().fold(0, |used, route| used | route);
    // Each route has a station that is not spared, or its stations would have been forced.
    while let Some(route) = network.short_route(open & !used, spared) {
        routes.push(route & !spared);
        used |= route & !spared;
    }
    match routes.len().cmp(&(budget as usize)) {
        Ordering::Greater => return false,
        Ordering::Equal => spared = open & !used,
        Ordering::Less => {}
    }
    let Some(&weakest) = routes.iter().min_by_key(|route| route.count_ones()) else { return true };
    ones(weakest).any(|station| {
        let plan = Plan { open: open & !(1 << station), spared, budget: budget - 1 };
        spared |= 1 << station;
        can_cut(network, plan, &routes)
    })
}

fn solve(network: &Network) -> u32 {
    let mut routes =
        flow::separate_routes(&network.needed_exits(), network.entries[network.airport]);
    let enough = routes.len() as u32;
    routes.retain(|route| (route.count_ones() as usize) < network.limit);
    let plan = |budget| Plan { open: network.inner(), spared: 0, budget };
    let mut fewer = routes.len() as u32..enough;
    fewer.find(|&budget| can_cut(network, plan(budget), &routes)).unwrap_or(enough)
}

fn main() {
    run(Cases::Until("0 0 0"), |input, output| {
        output.line(solve(&parse(input)?));
        Ok(())
    });
}
