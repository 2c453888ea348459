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

fn across(roads: &Roads, from: Stations) -> Stations {
    ones(from).fold(0, |to, station| to | roads[station % MAX_STATIONS])
}

impl Network {
    /// The stations that can be destroyed.
    pub fn inner(&self) -> Stations {
        (1 << self.airport) - 2
    }

    /// For each number of roads below the limit, the stations so near to `end` by way of `open`.
    fn within(&self, roads: &Roads, end: usize, open: Stations) -> Roads {
        let (mut within, mut layer) = ([1 << end; MAX_STATIONS], 1 << end);
        for steps in 1..self.limit {
            let reached = across(roads, layer) & !within[steps - 1];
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

    /// The exits between inner stations that a short route needs. It needs no road into a station
    /// that the start leads to, and none out of one that leads to the airport: it can cut those off.
    pub fn needed_exits(&self) -> Roads {
        let (inner, first, last) = (self.inner(), self.exits[START], self.entries[self.airport]);
        let from_start = self.within(&self.exits, START, inner);
        let to_airport = self.within(&self.entries, self.airport, inner);
        let mut exits = [0; MAX_STATIONS];
        exits[START] = first & inner & to_airport[self.limit - 1];
        for steps in 1..self.limit {
            let in_time = to_airport[self.limit - 1 - steps] & inner & !first;
            for station in ones(from_start[steps] & !from_start[steps - 1] & inner & !last) {
                exits[station] = self.exits[station] & in_time;
            }
        }
        exits
    }

    /// A shortest route through `open`, if it is short. It keeps to `spared` where it can.
    pub fn short_route(&self, open: Stations, spared: Stations) -> Option<Stations> {
        let mut layers = [0; MAX_STATIONS];
        let (mut layer, mut unseen) = (1 << START, open);
        for steps in 1..self.limit {
            layer = across(&self.exits, layer) & unseen;
            (layers[steps], unseen) = (layer, unseen & !layer);
            if layer & self.entries[self.airport] != 0 {
                let (mut route, mut station) = (0, self.airport);
                for layer in layers[1..=steps].iter().rev() {
                    let choices = layer & self.entries[station];
                    let best = if choices & spared != 0 { choices & spared } else { choices };
                    station = best.trailing_zeros() as usize;
                    route |= 1 << station;
                }
                return Some(route);
            }
            if layer == 0 {
                break;
            }
        }
        None
    }
}
