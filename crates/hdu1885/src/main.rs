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
//! - a key's cell is of no use to it once it was reached with the same keys or more;
//! - an exit is of no use to it if doors that it cannot open shut all the exits in.
//!
//! Cost: up to 100 words for a layer of a wave, and only those near its front. Capacity: 112 x 112
//! cells.

mod building;
mod cells;

use gridkit::io::{run, Cases};

use building::{Building, Prize, Spots, RINGS};
use cells::{Cells, STRIP_WIDTH};

/// In this many steps a front gets no further than the next strip.
const BURST: usize = STRIP_WIDTH;

struct Wave {
    open: Cells,
    reached: Cells,
    /// The strips in which the last layer reached something new.
    front: u16,
}

#[derive(Clone, Copy)]
struct Arrival {
    time: usize,
    spots: Spots,
}

struct Search<'a> {
    building: &'a Building,
    prizes: Vec<Prize>,
    /// For each ring, where its wave starts in this burst.
    arrivals: [Vec<Arrival>; RINGS],
    escape: Option<usize>,
}

impl Search<'_> {
    /// Takes a ring's wave through the burst that begins at `from`. False if it had nothing to do.
    fn burst(&mut self, ring: usize, wave: &mut Option<Box<Wave>>, from: usize) -> bool {
        let starts = std::mem::take(&mut self.arrivals[ring]);
        let front = wave.as_ref().map_or(0, |wave| wave.front);
        let front = starts.iter().fold(front, |front, start| front | start.spots.place.strip());
        if front == 0 || self.prizes.iter().all(|prize| prize.awaited[ring] == 0) {
            return false;
        }
        let wave = wave.get_or_insert_with(|| {
            Box::new(Wave { open: self.building.open_to(ring), reached: Cells::NONE, front })
        });
        let strips = front << 1 | front | front >> 1;
        let is_near =
            |prize: &&mut Prize| prize.awaited[ring] != 0 && prize.place.strip() & strips != 0;
        let mut near: Vec<&mut Prize> = self.prizes.iter_mut().filter(is_near).collect();
        for time in from..from + BURST {
            let colour = (self.building.start.place.colour() + time) % 2;
            if time + 1 < from + BURST {
                wave.reached.step(colour, &wave.open, strips);
            } else {
                wave.front = wave.reached.watched_step(colour, &wave.open, strips);
            }
            for Arrival { spots, .. } in starts.iter().filter(|start| start.time == time) {
                *wave.reached.word(spots.place) |= spots.bits;
                wave.front |= spots.place.strip();
            }
            for prize in &mut near {
                let bits = *wave.reached.word(prize.place) & prize.awaited[ring];
                if bits == 0 {
                    continue;
                }
                let Some(key) = prize.key else {
                    self.escape = Some(self.escape.map_or(time, |known| known.min(time)));
                    return true;
                };
                let smaller_rings = (0..RINGS).filter(|smaller| smaller & ring == *smaller);
                smaller_rings.for_each(|smaller| prize.awaited[smaller] &= !bits);
                self.arrivals[ring | key]
                    .push(Arrival { time, spots: Spots { place: prize.place, bits } });
            }
        }
        true
    }
}

fn solve(building: &Building) -> Option<usize> {
    let prizes = building.prizes();
    let mut search = Search { building, prizes, arrivals: Default::default(), escape: None };
    search.arrivals[0].push(Arrival { time: 0, spots: building.start });
    let mut waves: [Option<Box<Wave>>; RINGS] = Default::default();
    for from in (0..).step_by(BURST) {
        let mut is_moving = false;
        for (ring, wave) in waves.iter_mut().enumerate() {
            is_moving |= search.burst(ring, wave, from);
        }
        if search.escape.is_some() || !is_moving {
            break;
        }
    }
    search.escape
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
