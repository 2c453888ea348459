//! POJ 2044: Weather Forecast
//!
//! A 2 x 2 cloud starts in the middle of a 4 x 4 country, and each day stays or moves one or two
//! areas in a straight line. Print 1 if it can keep off all festivals while no area is dry for
//! seven days in a row, else 0.
//!
//! State: the day, the cloud's place, and how long each corner has been dry. Only the cloud in a
//! corner wets that corner's area, and it wets the whole quarter, so the corners are the driest.
//! A set of places is a bitmask, and the four counts are one word, each in unary:
//!
//! ```text
//! bits of the places     dry for at least     3 days   2 days   1 day
//!    0  1  2             bits                11 .. 8   7 .. 4   3 .. 0     a bit for each corner
//!    4  5  6             example                0001     0101     0111
//!    8  9 10             Here the corners 0, 8, 2 and 10 have been dry for 3, 1, 2 and 0 days.
//! ```
//!
//! Exact: DFS with two rules of pruning. Dominance: a state is dropped if one of the same day and
//! place has been visited with no corner drier, since a plan for the one would suit the other too.
//! Relaxation: when the search is stuck, it asks whether the last few days can be passed from any
//! place with no corner dry. If not, no plan for the earlier days can help.
//!
//! Cost: usually a state a day, and at worst some hundreds. Capacity: 1,000 days.

use gridkit::io::{run, Cases, Input, Result};

const MAX_DAYS: usize = 1000;
const MOST_DRY_DAYS: u32 = 6;
/// How many days the search backs up before it first tries the relaxation.
const FIRST_WINDOW: usize = 4;

/// A set of places of the cloud, each named by its top left area: bit `4 * row + column`.
type Places = u16;

const PLACE_LIMIT: usize = 11;
const ANYWHERE: Places = 0x777;
const MIDDLE: Places = 1 << 5;
const CORNERS: [usize; 4] = [0, 8, 2, 10];

/// Bit `4 * days + corner` is set if that corner has been dry for more than so many days.
#[derive(Clone, Copy)]
struct DryDays(u32);

/// The bits of a [`DryDays`] that belong to the corners among `places`.
fn corners_of(places: Places) -> u32 {
    u32::from(places & 0b0101 | places >> 7 & 0b1010) * 0x1111_1111
}

impl DryDays {
    /// The counts after a day with the cloud at `place`, unless one of them reaches seven.
    fn after(self, place: usize) -> Option<Self> {
        let dry = (self.0 << 4 | 0b1111) & !corners_of(1 << place);
        (dry >> (4 * MOST_DRY_DAYS) == 0).then_some(DryDays(dry))
    }

    /// Of some places, the driest corner. If no corner is dry, any place.
    fn best_of(self, places: Places) -> usize {
        let driest = (self.0 & corners_of(places)).checked_ilog2();
        driest.map_or(places.trailing_zeros() as usize, |bit| CORNERS[bit as usize % 4])
    }
}

/// A day of the DFS's present path, before the cloud has moved.
#[derive(Clone, Copy)]
struct Morning {
    dry_days: DryDays,
    untried: Places,
}

/// The dry days of the visited states: a linked list for each day and place.
struct Visited {
    newest: Vec<u32>,
    links: Vec<Link>,
}

struct Link {
    dry_days: DryDays,
    older: u32,
}

impl Visited {
    fn new(days: usize) -> Self {
        Visited { newest: vec![u32::MAX; days * PLACE_LIMIT], links: Vec::with_capacity(2 * days) }
    }

    /// Adds a state, unless a visited one dominates it.
    fn admit(&mut self, day: usize, place: usize, dry_days: DryDays) -> bool {
        let newest = &mut self.newest[day * PLACE_LIMIT + place];
        let link = |index: u32| self.links.get(index as usize);
        let mut visited = std::iter::successors(link(*newest), |visited| link(visited.older));
        if visited.any(|visited| visited.dry_days.0 & !dry_days.0 == 0) {
            return false;
        }
        self.links.push(Link { dry_days, older: *newest });
        *newest = self.links.len() as u32 - 1;
        true
    }
}

/// For each day, the places that keep off its festivals.
fn parse(input: &mut Input) -> Result<Vec<Places>> {
    let mut days = vec![0; input.number("the number of days", 1..=MAX_DAYS)?];
    for places in &mut days {
        let festivals = input.bits("a festival mark", 16)? as u16;
        *places = ANYWHERE & !(festivals | festivals >> 1 | festivals >> 4 | festivals >> 5);
    }
    Ok(days)
}

/// Whether the cloud can pass all `days`, from one of `starts` on the first.
fn solve(days: &[Places], starts: Places) -> bool {
    let (mut visited, mut path) = (Visited::new(days.len()), Vec::with_capacity(days.len()));
    let mut morning = Morning { dry_days: DryDays(0), untried: days[0] & starts };
    let (mut furthest, mut window) = (0, FIRST_WINDOW);
    loop {
        while morning.untried == 0 {
            let Some(earlier) = path.pop() else { return false };
            morning = earlier;
            if path.len() + window < furthest {
                if !solve(&days[furthest - window..furthest + 1], ANYWHERE) {
                    return false;
                }
                window *= 2;
            }
        }
        let (today, place) = (path.len(), morning.dry_days.best_of(morning.untried));
        morning.untried ^= 1 << place;
        let Some(dry_days) = morning.dry_days.after(place) else { continue };
        if today + 1 == days.len() {
            return true;
        } else if visited.admit(today, place, dry_days) {
            path.push(morning);
            let in_line = 0x007 << (place & !3) | 0x111 << (place & 3);
            morning = Morning { dry_days, untried: days[today + 1] & in_line };
            if today >= furthest {
                (furthest, window) = (today + 1, FIRST_WINDOW);
            }
        }
    }
}

fn main() {
    run(Cases::Until("0"), |input, output| {
        output.line(u32::from(solve(&parse(input)?, MIDDLE)));
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
