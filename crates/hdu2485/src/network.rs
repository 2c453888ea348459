//! The roads as bitmasks, and the short routes through them.

use gridkit::pack::ones;

pub const MAX_STATIONS: usize = 64;
pub const START: usize = 0;

/// A set of stations. A route is the set of those between its ends.
pub type Stations = u64;
pub type Roads = [Stations; MAX_STATIONS];

pub struct Network {
    /// For each station, those that its roads lead to.
    pub exits: Roads,
    pub entries: Roads,
    pub airport: usize,
    /// The most roads on a short route.
    pub limit: usize,
}

pub fn union(sets: &[Stations]) -> Stations {
    sets.iter().fold(0, |all, set| all | set)
}

impl Network {
    /// For each number of roads below the limit, the stations so near to `end` by way of `open`.
    fn within(&self, roads: &Roads, end: usize, open: Stations) -> Roads {
        let (mut within, mut layer) = ([1 << end; MAX_STATIONS], 1 << end);
        for steps in 1..self.limit {
            let reached = ones(layer).fold(0, |to, from| to | roads[from]) & !within[steps - 1];
            (within[steps], layer) = (within[steps - 1] | reached, reached & open);
        }
        within
    }

    /// The stations on a short route that otherwise passes only through `open`.
    pub fn on_short_routes(&self, open: Stations) -> Stations {
        let from_start = self.within(&self.exits, START, open);
        let to_airport = self.within(&self.entries, self.airport, open);
        (1..self.limit).fold(0, |on, steps| on | from_start[steps] & to_airport[self.limit - steps])
    }

    /// The exits within `open` that a short route needs. It needs no road into a station that the
    /// start leads to, and none out of one that leads to the airport: it can skip those.
    pub fn needed_exits(&self, open: Stations) -> Roads {
        let (first, last) = (self.exits[START], self.entries[self.airport]);
        let from_start = self.within(&self.exits, START, open);
        let to_airport = self.within(&self.entries, self.airport, open);
        let mut exits = [0; MAX_STATIONS];
        exits[START] = first & open & to_airport[self.limit - 1];
        for steps in 1..self.limit {
            let in_time = to_airport[self.limit - 1 - steps] & open & !first;
            for station in ones(from_start[steps] & !from_start[steps - 1] & open & !last) {
                exits[station] = self.exits[station] & in_time;
            }
        }
        exits
    }

    /// Adds short routes greedily to the `known` ones that are open, all without spared stations.
    pub fn packing(&self, open: Stations, spared: Stations, known: &[Stations]) -> Vec<Stations> {
        let intact = known.iter().filter(|&route| route & !open == 0);
        let mut routes: Vec<Stations> = intact.map(|route| route & !spared).collect();
        // Each route has a station that is not spared, or its stations would have been forced.
        while let Some(route) = self.short_route(open & !union(&routes), spared) {
            routes.push(route & !spared);
        }
        routes
    }

    /// A shortest route through `open`, if it is short. It keeps to `spared` where it can.
    fn short_route(&self, open: Stations, spared: Stations) -> Option<Stations> {
        let within = self.within(&self.exits, START, open);
        let last = self.entries[self.airport] & open;
        let length = (1..self.limit).find(|&steps| within[steps] & last != 0)?;
        let (mut route, mut station) = (0, self.airport);
        for near in within[1..=length].iter().rev() {
            let choices = near & open & self.entries[station];
            let best = if choices & spared != 0 { choices & spared } else { choices };
            station = best.trailing_zeros() as usize;
            route |= 1 << station;
        }
        Some(route)
    }
}

/// One connected component of the stations that `roads` lead to, with the roads taken either way.
pub fn component(roads: &Roads) -> Stations {
    let stations = union(roads);
    let (mut part, mut before) = (stations & stations.wrapping_neg(), 0);
    while part != before {
        before = part;
        let stars = ones(stations).map(|station| roads[station] | 1 << station);
        part = stars.fold(part, |part, star| if star & part != 0 { part | star } else { part });
    }
    part
}
