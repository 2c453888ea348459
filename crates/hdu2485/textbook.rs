//! HDU 2485: Destroying the bus stations
//!
//! IDA* that destroys one station of a short route at a time. README.md has the lesson.
//!
//! State: the stations that are destroyed, and those that the search has decided to spare.
//! Heuristic: a number of short routes that share only spared stations. It is admissible, because
//! each of them must lose a station of its own.

use std::collections::VecDeque;

use gridkit::prelude::*;

const MAX_STATIONS: usize = 64;

/// A bitmask. Stations are numbered from 0 here, and 0 is the start.
type Stations = u64;

struct Network {
    /// For each station, those that its roads lead to.
    exits: [Stations; MAX_STATIONS],
    last: usize,
    /// A route is short if it takes this long or less.
    minutes: u32,
}

struct Route {
    end: usize,
    minutes: u32,
    /// Its stations that are not spared.
    targets: Stations,
}

fn parse(input: &mut Input) -> Result<Network> {
    let count = input.number("the number of stations", 2..=MAX_STATIONS)?;
    let roads = input.number("the number of roads", 0..=1_000_000)?;
    let minutes = input.number("the time limit", 1..=u32::MAX)?;
    let mut exits = [0; MAX_STATIONS];
    for _ in 0..roads {
        let from = input.number("a station", 1..=count)? - 1;
        let to = input.number("a station", 1..=count)? - 1;
        exits[from] |= 1 << to;
    }
    let last = count - 1;
    let is_direct = exits[0] & (1 << last) != 0;
    input.require(!is_direct, "no road from the first station to the last", "one")?;
    Ok(Network { exits, last, minutes })
}

/// The targets of a short route that avoids `closed` and has the fewest targets.
fn weakest_route(network: &Network, closed: Stations, spared: Stations) -> Option<Stations> {
    // BFS. A later route to a station is no faster, so it counts only if it has fewer targets.
    let mut fewest = [u32::MAX; MAX_STATIONS];
    fewest[0] = 0;
    let mut queue = VecDeque::from([Route { end: 0, minutes: 0, targets: 0 }]);
    let mut weakest = None;
    while let Some(route) = queue.pop_front() {
        // Pruning: a route never loses targets, so this one cannot beat the best so far.
        if route.minutes == network.minutes || route.targets.count_ones() >= fewest[network.last] {
            continue;
        }
        for end in ones(network.exits[route.end] & !closed) {
            let targets = (route.targets | (1 << end)) & !spared;
            if targets.count_ones() < fewest[end] {
                fewest[end] = targets.count_ones();
                queue.push_back(Route { end, minutes: route.minutes + 1, targets });
                if end == network.last {
                    weakest = Some(targets);
                }
            }
        }
    }
    weakest
}

/// Whether destroying `left` more stations, none of them `spared`, can cut every short route.
fn search(network: &Network, destroyed: Stations, mut spared: Stations, left: u32) -> bool {
    let Some(targets) = weakest_route(network, destroyed, spared) else { return true };
    // The heuristic: count short routes, and close the targets of each before finding the next.
    let (mut closed, mut routes) = (destroyed, 0);
    while let Some(more) = weakest_route(network, closed, spared) {
        closed |= more;
        routes += 1;
        // A route with no target cannot be cut at all.
        if more == 0 || routes > left {
            return false;
        }
    }
    for station in ones(targets) {
        if search(network, destroyed | (1 << station), spared, left - 1) {
            return true;
        }
        // Pruning: all plans that destroy this station have failed, so the other branches spare it.
        spared |= 1 << station;
    }
    false
}

fn main() {
    run(Cases::Until("0 0 0"), |input, output| {
        let network = parse(input)?;
        let ends: Stations = 1 | (1 << network.last);
        // Destroying all stations but the two ends is enough, so this loop ends.
        let mut limit = 0;
        while !search(&network, 0, ends, limit) {
            limit += 1;
        }
        output.line(limit);
        Ok(())
    });
}
