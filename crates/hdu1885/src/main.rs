//! HDU 1885: Key Task
//!
//! A student walks from `*` to any exit `X` of a building in which a key `b`, `y`, `r` or `g` opens
//! every door of its colour. Print the fewest steps.
//!
//! State: the cell and the bitmask of the keys held. Each of the 16 bitmasks has its own BFS, with
//! a bitboard of the cells reached. A cell where it finds a new key becomes a source of the BFS for
//! the larger bitmask.
//!
//! ```text
//! bit   3 2 1 0
//! key   g r y b
//! ```
//!
//! Exact: BFS, in batches of eight layers. Smaller bitmasks go first, so each BFS knows all its
//! sources in time. One stops when no key or exit is left for it, after two rules of pruning:
//! - a key's cell is closed to it once that was reached, no later, with the same keys or more;
//! - an exit is of no use to it if doors that it cannot open shut all the exits in.
//!
//! Cost: up to 100 words for a layer of one BFS, and only those near its frontier. Capacity:
//! 112 x 112 cells.

mod building;
mod cells;

use gridkit::io::{run, Cases};

use building::{Building, KEY_SETS};
use cells::{strips_near, strips_where, Cells, Spots, STRIP_WIDTH};

const BATCH: usize = STRIP_WIDTH;

#[derive(Clone, Copy)]
struct Arrival {
    time: usize,
    spots: Spots,
}

/// The BFS for one key bitmask.
struct Search {
    open: Cells,
    wanted: Cells,
    reached: Cells,
    /// The strips in which the last layer reached something new.
    frontier: u16,
    /// Where smaller key sets have found the key that completes this one, in the present batch.
    arrivals: Vec<Arrival>,
}

/// The searches by key bitmask. Each is made when it first starts.
type Searches = [Option<Box<Search>>];

fn add_source(
    building: &Building,
    held: usize,
    search: &mut Option<Box<Search>>,
    arrival: Arrival,
) {
    let search = search.get_or_insert_with(|| {
        let (open, wanted) = (building.open_to(held), building.wanted_by(held));
        Box::new(Search { open, wanted, reached: Cells::NONE, frontier: 0, arrivals: Vec::new() })
    });
    search.frontier |= arrival.spots.strip();
    search.arrivals.push(arrival);
}

/// Hands the keys reached with `held` to larger key sets, and closes their cells to its subsets.
fn pick_up(
    building: &Building,
    held: usize,
    searches: &mut Searches,
    Arrival { time, spots }: Arrival,
) {
    for (colour, keys) in building.keys.iter().enumerate() {
        if let Some(spots) = keys.among(spots) {
            let larger = held | 1 << colour;
            add_source(building, larger, &mut searches[larger], Arrival { time, spots });
        }
    }
    let within = searches.iter_mut().enumerate().filter(|(smaller, _)| smaller & !held == 0);
    for search in within.filter_map(|(_, search)| search.as_mut()) {
        for cells in [&mut search.open, &mut search.wanted, &mut search.reached] {
            cells.remove(spots);
        }
    }
}

/// Takes the search for `held` through the batch that begins at `from`, and gives its escape time.
fn run_batch(
    building: &Building,
    held: usize,
    searches: &mut Searches,
    from: usize,
) -> Option<usize> {
    let search = searches[held].as_mut().filter(|search| search.frontier != 0)?;
    let strips = strips_near(std::mem::take(&mut search.frontier));
    let arrivals = std::mem::take(&mut search.arrivals);
    if search.wanted.is_empty() {
        return None;
    }
    for time in from..from + BATCH {
        let search = searches[held].as_mut()?;
        let colour = (building.start.colour + time) % 2;
        let before = (time + 1 == from + BATCH).then(|| *search.reached.half(colour));
        let has_met = search.reached.step(colour, strips, &search.open, &search.wanted);
        let starting = arrivals.iter().filter(|arrival| arrival.time == time);
        starting.for_each(|arrival| search.reached.insert(arrival.spots));
        if let Some(before) = &before {
            search.frontier =
                strips_where([before, search.reached.half(colour)], strips, |was, is| is & !was);
        }
        if has_met {
            for spots in search.reached.shared_with(&search.wanted, colour, strips) {
                if building.exits.among(spots).is_some() {
                    return Some(time);
                }
                pick_up(building, held, searches, Arrival { time, spots });
            }
        }
    }
    None
}

fn solve(building: &Building) -> Option<usize> {
    if building.exits.is_empty() {
        return None;
    }
    let mut searches: [_; KEY_SETS] = Default::default();
    add_source(building, 0, &mut searches[0], Arrival { time: 0, spots: building.start });
    let (mut from, mut escape) = (0, None);
    while escape.is_none() && searches.iter().flatten().any(|search| search.frontier != 0) {
        escape =
            (0..KEY_SETS).filter_map(|held| run_batch(building, held, &mut searches, from)).min();
        from += BATCH;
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
