//! Vertex-disjoint routes of any length: a maximum flow in which each station has capacity 1.

use gridkit::pack::ones;

use crate::network::{Roads, Stations, MAX_STATIONS, START};

/// As many routes from the start to stations of `last` as can share no station.
pub fn separate_routes(exits: &Roads, last: Stations) -> Vec<Stations> {
    // For each station, the one before it on its route, or itself if it is on none.
    let mut before: [usize; MAX_STATIONS] = std::array::from_fn(|station| station);
    let mut ends: Stations = 0;
    while let Some(end) = augment(&mut before, exits, last) {
        ends |= 1 << end;
    }
    let back = |&station: &usize| Some(before[station]).filter(|&earlier| earlier != START);
    let route = |end| std::iter::successors(Some(end), back).fold(0, |route, at| route | 1 << at);
    ones(ends).map(route).collect()
}

/// Finds a shortest augmenting path by BFS: the start takes the successor of a station, that one
/// takes another's, and so on until one of `last` is left without. That one ends the new route.
fn augment(before: &mut [usize], exits: &Roads, last: Stations) -> Option<usize> {
    let (mut taken_by, mut lost) = ([0u8; MAX_STATIONS], [0u8; MAX_STATIONS]);
    let (mut layer, mut seen): (Stations, Stations) = (1 << START, 1 << START);
    while layer & last == 0 {
        let mut losers = 0;
        for station in ones(layer) {
            // A station that takes itself leaves its route.
            for successor in ones((exits[station] | 1 << station) & !seen) {
                (taken_by[successor], lost[before[successor]]) = (station as u8, successor as u8);
                seen |= 1 << successor;
                losers |= 1 << before[successor];
            }
        }
        layer = Some(losers & !(1 << START)).filter(|&layer| layer != 0)?;
    }
    let end = (layer & last).trailing_zeros() as usize;
    let mut station = end;
    while station != START {
        let successor = usize::from(lost[station]);
        station = usize::from(taken_by[successor]);
        before[successor] = station;
    }
    Some(end)
}
