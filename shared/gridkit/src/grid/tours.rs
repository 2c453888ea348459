//! Shortest walks that call at a set of stops.

use super::{Cell, Grid};
use crate::pack::{ones, Dense};

/// The most stops that [`Legs`] and [`Tours`] hold.
pub const MAX_STOPS: usize = 16;

/// A length for each stop. They are signed because every processor has a vector minimum for those.
type Lengths = [i16; MAX_STOPS];

const NO_WAY: i16 = i16::MAX;

#[inline]
fn known(length: i16) -> Option<u32> {
    (length != NO_WAY).then_some(length as u32)
}

/// The distances between numbered stops. One of 32,767 steps or more counts as no way at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legs {
    /// By the stop at which a leg ends, and then by the one at which it begins.
    towards: [Lengths; MAX_STOPS],
}

impl Legs {
    /// The legs between `count` stops, with the length that `length(from, to)` gives.
    ///
    /// # Panics
    /// If `count` is above [`MAX_STOPS`].
    pub fn from_fn(count: usize, mut length: impl FnMut(usize, usize) -> u32) -> Self {
        let mut towards = [[NO_WAY; MAX_STOPS]; MAX_STOPS];
        for (to, lengths) in towards[..count].iter_mut().enumerate() {
            for (from, slot) in lengths[..count].iter_mut().enumerate() {
                *slot = i16::try_from(length(from, to)).unwrap_or(NO_WAY);
            }
        }
        Legs { towards }
    }

    /// The fewest steps between `stops`, through cells that `is_open` picks. The stops must be
    /// open, and the border must not be.
    ///
    /// # Panics
    /// If there are more than [`MAX_STOPS`].
    ///
    /// # Complexity
    /// O(cells x the longest distance), but eight cells an instruction and all stops at once: each
    /// cell holds the set of stops whose BFS has reached it. That suits grids up to 40 x 40 or so.
    pub fn between<T: Copy>(grid: &Grid<T>, stops: &[Cell], is_open: impl Fn(T) -> bool) -> Self {
        let mut legs = Legs::from_fn(stops.len(), |_, _| u32::MAX);
        let open = grid.map(|value| if is_open(value) { u16::MAX } else { 0 });
        assert!(open.values()[0] == 0, "the border must not be open");
        assert!(stops.iter().all(|&stop| open[stop] != 0), "the stops must be open");
        let mut reached = vec![0u16; grid.index_count()];
        stops.iter().enumerate().for_each(|(stop, cell)| reached[cell.index()] |= 1 << stop);
        let mut before = vec![0; reached.len()];
        let mut legs_left = stops.len() * stops.len();
        for steps in 0..NO_WAY {
            for (lengths, cell) in legs.towards.iter_mut().zip(stops) {
                for from in ones(reached[cell.index()] & !before[cell.index()]) {
                    lengths[from] = steps;
                    legs_left -= 1;
                }
            }
            if legs_left == 0 || reached == before {
                break;
            }
            std::mem::swap(&mut reached, &mut before);
            spread(&before, &open, &mut reached);
        }
        legs
    }

    /// The length of a leg, if there is a way.
    #[inline]
    pub fn length(&self, from: usize, to: usize) -> Option<u32> {
        known(self.towards[to][from])
    }
}

fn spread(before: &[u16], open: &Grid<u16>, after: &mut [u16]) {
    let stride = open.width() + 2;
    let count = before.len() - 2 * stride;
    let [north, west, here, east, south] =
        [0, stride - 1, stride, stride + 1, 2 * stride].map(|start| &before[start..][..count]);
    let (open, after) = (&open.values()[stride..][..count], &mut after[stride..][..count]);
    for at in 0..count {
        after[at] = (north[at] | west[at] | here[at] | east[at] | south[at]) & open[at];
    }
}

/// For each set of stops, the shortest walk that calls at them all: Held and Karp's table.
///
/// ```
/// use gridkit::grid::{Legs, Tours};
///
/// let milestones = [0u32, 10, 3];
/// let legs = Legs::from_fn(3, |from, to| milestones[from].abs_diff(milestones[to]));
/// let mut tours = Tours::default();
/// tours.plan(&legs, 2, None);
/// assert_eq!(tours.length(2, 0b11), Some(3 + 10));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tours {
    /// By the set to call at, and then by the stop at which the walk begins.
    table: Vec<Lengths>,
}

impl Tours {
    /// Fills the table for all sets of the first `count` stops. A walk may begin at any stop. It
    /// ends at `end` or, without one, at its last call.
    ///
    /// # Panics
    /// If `count` is above [`MAX_STOPS`].
    ///
    /// # Complexity
    /// O(2^count x count) vector operations, and 32 bytes for each set.
    pub fn plan(&mut self, legs: &Legs, count: usize, end: Option<usize>) {
        assert!(count <= MAX_STOPS, "there are too many stops");
        self.table.clear();
        self.table.reserve(1 << count);
        self.table.push(end.map_or([0; MAX_STOPS], |end| legs.towards[end]));
        for calls in 1..1u32 << count {
            let mut shortest = [NO_WAY; MAX_STOPS];
            for first in ones(calls).map(|first| first % MAX_STOPS) {
                let rest = self.table[calls as usize ^ 1 << first][first];
                for (length, leg) in shortest.iter_mut().zip(&legs.towards[first]) {
                    *length = leg.saturating_add(rest).min(*length);
                }
            }
            self.table.push(shortest);
        }
    }

    /// The shortest walk from a stop that calls at the stops whose bits are set in `calls`, if
    /// there is one of fewer than 32,767 steps.
    ///
    /// # Panics
    /// If `calls` holds a stop that was not planned for.
    #[inline]
    pub fn length(&self, from: usize, calls: u16) -> Option<u32> {
        known(self.table[usize::from(calls)][from])
    }
}
