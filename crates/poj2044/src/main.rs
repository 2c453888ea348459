//! POJ 2044: Weather Forecast
//!
//! A 2 x 2 cloud starts in the middle of a 4 x 4 country, and each day stays or moves one or two
//! areas in a straight line. Print 1 if it can keep off all festivals while no area is dry for
//! seven days in a row, else 0.
//!
//! State: the day, the cloud's place, and how long each corner has been dry. Only the cloud in a
//! corner wets that corner's area, and it wets the whole quarter, so the corners are the driest.
//!
//! Exact: depth-first search. A state is dropped if one of the same day and place has been tried
//! with no corner drier, since a plan for the one would suit the other too. When the search is
//! stuck, it asks whether the last few days can be passed from any place with no corner dry. If
//! not, no plan for the earlier days can help.
//!
//! Cost: usually a state a day, and at worst some hundreds. Capacity: 1,000 days.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;

const MAX_DAYS: usize = 1000;
const MOST_DRY_DAYS: u32 = 6;
/// How many days the search backs up before it first doubts that there is a way on.
const PATIENCE: usize = 4;

/// A set of places of the cloud, each named by its top left area: bit `4 * row + column`.
type Places = u16;

const PLACE_LIMIT: usize = 11;
const ANYWHERE: Places = 0x777;
const MIDDLE: Places = 1 << 5;
const CORNERS: [usize; 4] = [0, 2, 8, 10];

/// A byte for each corner, in which a low bit is set for each day that it has been dry.
#[derive(Clone, Copy)]
struct Drought(u32);

impl Drought {
    const EACH_CORNER: u32 = 0x0101_0101;

    /// The drought after a day with the cloud at `place`, if that can be borne.
    fn after(self, place: usize) -> Option<Self> {
        let wet = u32::from_le_bytes(CORNERS.map(|corner| if corner == place { 0xff } else { 0 }));
        let dry = (self.0 << 1 | Self::EACH_CORNER) & !wet;
        (dry & Self::EACH_CORNER << MOST_DRY_DAYS == 0).then_some(Drought(dry))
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
    drought: Drought,
}

/// The droughts that have been tried: a linked list for each day and place.
struct Tried {
    newest: Vec<u32>,
    links: Vec<Link>,
}

struct Link {
    drought: Drought,
    older: u32,
}

impl Tried {
    fn new(days: usize) -> Self {
        Tried { newest: vec![u32::MAX; days * PLACE_LIMIT], links: Vec::with_capacity(2 * days) }
    }

    /// Adds `weather`, unless one that is no worse has been tried.
    fn admit(&mut self, Weather { days_done, place, drought }: Weather) -> bool {
        let newest = &mut self.newest[usize::from(days_done) * PLACE_LIMIT + usize::from(place)];
        let link = |index: u32| self.links.get(index as usize);
        let mut tried = std::iter::successors(link(*newest), |tried| link(tried.older));
        if tried.any(|tried| tried.drought.0 & !drought.0 == 0) {
            return false;
        }
        self.links.push(Link { drought, older: *newest });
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

/// Stacks the next day's weather for each of `places`, with the mildest drought on top.
fn drift(weather: Weather, places: Places, stack: &mut Vec<Weather>) {
    let first = stack.len();
    for place in ones(places) {
        let Some(drought) = weather.drought.after(place) else { continue };
        let top = stack.len();
        stack.push(Weather { days_done: weather.days_done + 1, place: place as u8, drought });
        if top > first && stack[top - 1].drought.severity() < drought.severity() {
            stack.swap(top - 1, top);
        }
    }
}

/// Whether the cloud can pass all `days`, from one of `starts` on the first.
fn solve(days: &[Places], starts: Places) -> bool {
    let (mut tried, mut stack) = (Tried::new(days.len()), Vec::with_capacity(4 * days.len()));
    drift(Weather { days_done: 0, place: 0, drought: Drought(0) }, days[0] & starts, &mut stack);
    let (mut furthest, mut patience) = (0, PATIENCE);
    while let Some(weather) = stack.pop() {
        let today = usize::from(weather.days_done);
        if today == days.len() {
            return true;
        } else if today > furthest {
            (furthest, patience) = (today, PATIENCE);
        } else if today + patience <= furthest {
            if !solve(&days[furthest - patience..furthest + 1], ANYWHERE) {
                return false;
            }
            patience *= 2;
        }
        if tried.admit(weather) {
            let in_line = 0x007 << (weather.place & !3) | 0x111 << (weather.place & 3);
            drift(weather, days[today] & in_line, &mut stack);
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
