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
//! bits of the places     corner     south-east south-west north-east north-west
//!    0  1  2             bits        31 .. 24   23 .. 16   15 ..  8    7 ..  0
//!    4  5  6             example     00000111   00000000   00000001   00011111
//!    8  9 10             dry days        3          0          1          5
//! ```
//!
//! Exact: DFS with two rules of pruning. Dominance: a state is dropped if one of the same day and
//! place has been visited with no corner drier, since a plan for the one would suit the other too.
//! Relaxation: when the search is stuck, it asks whether the last few days can be passed from any
//! place with no corner dry. If not, no plan for the earlier days can help.
//!
//! Cost: usually a state a day, and at worst some hundreds. Capacity: 1,000 days.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;

const MAX_DAYS: usize = 1000;
const MOST_DRY_DAYS: u32 = 6;
/// How many days the search backs up before it first tries the relaxation.
const FIRST_WINDOW: usize = 4;

/// A set of places of the cloud, each named by its top left area: bit `4 * row + column`.
type Places = u16;

const PLACE_LIMIT: usize = 11;
const ANYWHERE: Places = 0x777;
const MIDDLE: Places = 1 << 5;
const CORNERS: [usize; 4] = [0, 2, 8, 10];

/// A byte for each corner, in which a low bit is set for each day that it has been dry.
#[derive(Clone, Copy)]
struct DryDays(u32);

impl DryDays {
    const EACH_CORNER: u32 = 0x0101_0101;

    /// The counts after a day with the cloud at `place`, unless one of them reaches seven.
    fn after(self, place: usize) -> Option<Self> {
        let wet = u32::from_le_bytes(CORNERS.map(|corner| if corner == place { 0xff } else { 0 }));
        let dry = (self.0 << 1 | Self::EACH_CORNER) & !wet;
        (dry & Self::EACH_CORNER << MOST_DRY_DAYS == 0).then_some(DryDays(dry))
    }

    /// The sum of the bytes, in which the driest corner weighs most.
    fn severity(self) -> u32 {
        self.0.wrapping_mul(Self::EACH_CORNER) >> 24
    }
}

#[derive(Clone, Copy)]
struct Weather {
    days_done: u16,
    place: u8,
    dry_days: DryDays,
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

    /// Adds `weather`, unless a visited state dominates it.
    fn admit(&mut self, Weather { days_done, place, dry_days }: Weather) -> bool {
        let newest = &mut self.newest[usize::from(days_done) * PLACE_LIMIT + usize::from(place)];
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

/// Stacks the next day's weather for each of `places`, with the lowest `severity` on top.
fn push_moves(weather: Weather, places: Places, stack: &mut Vec<Weather>) {
    let first = stack.len();
    for place in ones(places) {
        let Some(dry_days) = weather.dry_days.after(place) else { continue };
        let top = stack.len();
        stack.push(Weather { days_done: weather.days_done + 1, place: place as u8, dry_days });
        if top > first && stack[top - 1].dry_days.severity() < dry_days.severity() {
            stack.swap(top - 1, top);
        }
    }
}

/// Whether the cloud can pass all `days`, from one of `starts` on the first.
fn solve(days: &[Places], starts: Places) -> bool {
    let (mut visited, mut stack) = (Visited::new(days.len()), Vec::with_capacity(4 * days.len()));
    push_moves(
        Weather { days_done: 0, place: 0, dry_days: DryDays(0) },
        days[0] & starts,
        &mut stack,
    );
    let (mut furthest, mut window) = (0, FIRST_WINDOW);
    while let Some(weather) = stack.pop() {
        let today = usize::from(weather.days_done);
        if today == days.len() {
            return true;
        } else if today > furthest {
            (furthest, window) = (today, FIRST_WINDOW);
        } else if today + window <= furthest {
            if !solve(&days[furthest - window..furthest + 1], ANYWHERE) {
                return false;
            }
            window *= 2;
        }
        if visited.admit(weather) {
            let in_line = 0x007 << (weather.place & !3) | 0x111 << (weather.place & 3);
            push_moves(weather, days[today] & in_line, &mut stack);
        }
    }
    false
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
