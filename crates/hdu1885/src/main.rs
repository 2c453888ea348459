//! HDU 1885: Key Task
//!
//! A student walks from `*` to any exit `X` of a building in which a key `b`, `y`, `r` or `g` opens
//! every door of its colour. Print the fewest steps.
//!
//! State: the cell and the ring of keys held. Each of the 16 rings has a wave, a bitboard of the
//! cells reached with it, and a wave that meets a new key starts the larger ring's wave there.
//!
//! Exact: breadth-first search, in bursts of eight layers. Smaller rings go first, so a wave knows
//! all its starts in time. A wave stops when nothing is left for it to reach:
//! - a key's cell is closed to it once that was reached, no later, with the same keys or more;
//! - an exit is of no use to it if doors that it cannot open shut all the exits in.
//!
//! Cost: up to 100 words for a layer of a wave, and only those near its front. Capacity: 112 x 112
//! cells.

mod building;
mod cells;

use gridkit::io::{run, Cases};

use building::{Building, RINGS};
use cells::{strips_near, strips_where, Cells, Spots, STRIP_WIDTH};

const BURST: usize = STRIP_WIDTH;

#[derive(Clone, Copy)]
struct Arrival {
    time: usize,
    spots: Spots,
}

struct Wave {
    open: Cells,
    wanted: Cells,
    reached: Cells,
    /// The strips in which the last layer reached something new.
    front: u16,
    /// Where smaller rings have found the keys that complete this one, in the present burst.
    arrivals: Vec<Arrival>,
}

/// The waves by ring. Each is made when it first starts.
type Waves = [Option<Box<Wave>>];

fn start_wave(building: &Building, ring: usize, wave: &mut Option<Box<Wave>>, arrival: Arrival) {
    let wave = wave.get_or_insert_with(|| {
        let (open, wanted) = (building.open_to(ring), building.wanted_by(ring));
        Box::new(Wave { open, wanted, reached: Cells::NONE, front: 0, arrivals: Vec::new() })
    });
    wave.front |= arrival.spots.strip();
    wave.arrivals.push(arrival);
}

/// Hands the keys that a ring has reached to larger rings, and closes their cells to all within it.
fn pick_up(building: &Building, ring: usize, waves: &mut Waves, Arrival { time, spots }: Arrival) {
    for (colour, keys) in building.keys.iter().enumerate() {
        if let Some(spots) = keys.among(spots) {
            let larger = ring | 1 << colour;
            start_wave(building, larger, &mut waves[larger], Arrival { time, spots });
        }
    }
    let within = waves.iter_mut().enumerate().filter(|(smaller, _)| smaller & !ring == 0);
    for wave in within.filter_map(|(_, wave)| wave.as_mut()) {
        for cells in [&mut wave.open, &mut wave.wanted, &mut wave.reached] {
            cells.remove(spots);
        }
    }
}

/// Takes a ring's wave through the burst that begins at `from`, and gives its time of escape.
fn burst(building: &Building, ring: usize, waves: &mut Waves, from: usize) -> Option<usize> {
    let wave = waves[ring].as_mut().filter(|wave| wave.front != 0)?;
    let strips = strips_near(std::mem::take(&mut wave.front));
    let arrivals = std::mem::take(&mut wave.arrivals);
    if wave.wanted.is_empty() {
        return None;
    }
    for time in from..from + BURST {
        let wave = waves[ring].as_mut()?;
        let colour = (building.start.colour + time) % 2;
        let before = (time + 1 == from + BURST).then(|| *wave.reached.half(colour));
        let has_met = wave.reached.step(colour, strips, &wave.open, &wave.wanted);
        let starting = arrivals.iter().filter(|arrival| arrival.time == time);
        starting.for_each(|arrival| wave.reached.insert(arrival.spots));
        if let Some(before) = &before {
            wave.front =
                strips_where([before, wave.reached.half(colour)], strips, |was, is| is & !was);
        }
        if has_met {
            for spots in wave.reached.shared_with(&wave.wanted, colour, strips) {
                if building.exits.among(spots).is_some() {
                    return Some(time);
                }
                pick_up(building, ring, waves, Arrival { time, spots });
            }
        }
    }
    None
}

fn solve(building: &Building) -> Option<usize> {
    if building.exits.is_empty() {
        return None;
    }
    let mut waves: [_; RINGS] = Default::default();
    start_wave(building, 0, &mut waves[0], Arrival { time: 0, spots: building.start });
    let (mut from, mut escape) = (0, None);
    while escape.is_none() && waves.iter().flatten().any(|wave| wave.front != 0) {
        escape = (0..RINGS).filter_map(|ring| burst(building, ring, &mut waves, from)).min();
        from += BURST;
    }
    escape
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        match solve(&Building::parse(input)?) {
            Some(steps) => output.put("Escape possible in ").put(steps).line(" steps."),
            None => output.line("The poor student is trapped!"),
        };
        Ok(())
    });
}
