//! HDU 2485: Destroying the bus stations
//!
//! One-way roads of a minute each lead from the first station to the airport, which is the last.
//! Print the fewest other stations to destroy so that no route takes k minutes or less.
//!
//! State: the stations still open, and those of them that the search has decided to spare.
//!
//! Exact: a maximum flow over the roads that short routes need gives a cut that is enough, but it
//! may also cut long routes. Each smaller number is therefore searched: some station of a short
//! route must go, and each that has been tried is spared from then on. Short routes that share only
//! spared stations take one each; if they take all that may go, the rest is spared. A station must
//! go if it makes a short route with spared ones alone.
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
    bombs: u32,
}

/// Whether the plan's bombs can break all short routes. `known` routes share only spared stations.
fn can_cut(network: &Network, Plan { open, mut spared, bombs }: Plan, known: &[Stations]) -> bool {
    let doomed = network.on_short_routes(spared) & open;
    if doomed & spared != 0 || doomed.count_ones() > bombs {
        return false;
    }
    let (open, bombs) = (open & !doomed, bombs - doomed.count_ones());

    let intact = known.iter().filter(|&route| route & !open == 0);
    let mut routes: Vec<Stations> = intact.map(|route| route & !spared).collect();
    let mut used = routes.iter().fold(0, |used, route| used | route);
    // Each route has a station that is not spared, or its stations would have been doomed.
    while let Some(route) = network.short_route(open & !used, spared) {
        routes.push(route & !spared);
        used |= route & !spared;
    }
    match routes.len().cmp(&(bombs as usize)) {
        Ordering::Greater => return false,
        Ordering::Equal => spared = open & !used,
        Ordering::Less => {}
    }
    let Some(&weakest) = routes.iter().min_by_key(|route| route.count_ones()) else { return true };
    ones(weakest).any(|station| {
        let plan = Plan { open: open & !(1 << station), spared, bombs: bombs - 1 };
        spared |= 1 << station;
        can_cut(network, plan, &routes)
    })
}

fn solve(network: &Network) -> u32 {
    let mut routes =
        flow::separate_routes(&network.needed_exits(), network.entries[network.airport]);
    let enough = routes.len() as u32;
    routes.retain(|route| (route.count_ones() as usize) < network.limit);
    let plan = |bombs| Plan { open: network.inner(), spared: 0, bombs };
    let mut fewer = routes.len() as u32..enough;
    fewer.find(|&bombs| can_cut(network, plan(bombs), &routes)).unwrap_or(enough)
}

fn main() {
    run(Cases::Until("0 0 0"), |input, output| {
        output.line(solve(&parse(input)?));
        Ok(())
    });
}
