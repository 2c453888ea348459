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
//! - Branching: some station of a short route must go. Later branches spare those already tried.
//! - Lower bound: short routes that share only spared stations take one station each. If they take
//!   the whole budget, all other stations are spared.
//! - Forced moves: a station must go if it makes a short route with spared ones alone.
//! - Independent parts: no needed road joins two connected components, so their costs add up.
//! - Dominance: a station with one needed exit is spared if the next can be destroyed in its place.
//!
//! Cost: exponential at worst, but the two bounds are seldom apart. Capacity: 64 stations.

mod flow;
mod network;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use network::{component, union, Network, Stations, MAX_STATIONS, START};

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
    let is_direct = exits[START] >> airport != 0;
    input.require(!is_direct, "no road from the first station to the last", "one")?;
    Ok(Network { exits, entries, airport, limit })
}

/// Whether `left` more stations can cut the short routes. `known` routes share only spared ones.
fn can_cut(map: &Network, open: Stations, spared: Stations, left: u32, known: &[Stations]) -> bool {
    let forced = map.on_short_routes(spared & open) & open;
    if forced & spared != 0 || forced.count_ones() > left {
        return false;
    }
    let (open, left) = (open & !forced, left - forced.count_ones());
    let routes = map.packing(open, spared, known);
    let Some(&weakest) = routes.iter().min_by_key(|route| route.count_ones()) else { return true };
    let Some(slack) = left.checked_sub(routes.len() as u32) else { return false };
    let mut spared = if slack == 0 { open & !union(&routes) } else { spared };

    let exits = map.needed_exits(open);
    let (needed, part) = (union(&exits), component(&exits));
    if part != needed {
        let small = if 2 * part.count_ones() < needed.count_ones() { part } else { needed & !part };
        let cost = least_cut(map, small, spared);
        return cost <= left && can_cut(map, needed & !small, spared, left - cost, &routes);
    }
    for station in ones(needed) {
        if exits[station].is_power_of_two() && exits[station] & spared == 0 {
            spared |= 1 << station;
        }
    }
    ones(weakest & !spared).any(|station| {
        spared |= 1 << station;
        can_cut(map, open & !(1 << station), spared, left - 1, &routes)
    })
}

/// The size of a cut of the routes through `open`. No cut that avoids `spared` is smaller.
fn least_cut(map: &Network, open: Stations, spared: Stations) -> u32 {
    let mut routes = flow::separate_routes(&map.needed_exits(open), map.entries[map.airport]);
    let enough = routes.len() as u32;
    routes.retain(|route| (route.count_ones() as usize) < map.limit);
    let mut fewer = routes.len() as u32..enough;
    fewer.find(|&left| can_cut(map, open, spared, left, &routes)).unwrap_or(enough)
}

fn main() {
    run(Cases::Until("0 0 0"), |input, output| {
        let map = parse(input)?;
        output.line(least_cut(&map, (1 << map.airport) - 2, 0));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
