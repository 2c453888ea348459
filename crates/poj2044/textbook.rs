//! POJ 2044: Weather Forecast
//!
//! Breadth-first search, with a layer for each day. README.md has the lesson.
//!
//! State: the day, the cloud's place, and the dry days of the four corners. Rain on a corner falls
//! on its whole quarter of the country, so no other area is ever drier than its corner.

use gridkit::prelude::*;

const MAX_DAYS: usize = 1000;

// An area is numbered `4 * row + column`, from 0. The cloud's place is its top left area.
const PLACES: [u8; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];
const MIDDLE: u8 = 5;
/// For each corner of the country, the only place from which the cloud rains on it.
const CORNERS: [u8; 4] = [0, 2, 8, 10];

/// For each area, 1 if it holds a festival.
type Festivals = [u8; 16];

/// The weather at the end of a day. Day 0 is the one before the first.
#[derive(Clone, Copy)]
struct State {
    day: u16,
    cloud: u8,
    /// For each corner, from 0 to 6.
    dry_days: [u8; 4],
}

/// A state's place in the visited set, as in `visited[day][cloud][7][7][7][7]`.
impl Dense for State {
    fn index(self) -> usize {
        let mut index = usize::from(self.day) * 16 + usize::from(self.cloud);
        for days in self.dry_days {
            index = index * 7 + usize::from(days);
        }
        index
    }
}

fn parse(input: &mut Input) -> Result<Vec<Festivals>> {
    let mut calendar = vec![[0; 16]; input.number("the number of days", 1..=MAX_DAYS)?];
    for festivals in &mut calendar {
        input.numbers("a festival mark", 0..=1, festivals)?;
    }
    Ok(calendar)
}

fn spoils_festival(festivals: &Festivals, cloud: u8) -> bool {
    let area = usize::from(cloud);
    festivals[area] + festivals[area + 1] + festivals[area + 4] + festivals[area + 5] > 0
}

fn moves(calendar: &[Festivals], state: State, next: &mut impl Steps<State>) {
    // The calendar is counted from 0, so this is the next day's entry.
    let festivals = &calendar[usize::from(state.day)];
    for cloud in PLACES {
        // The places are 3 x 3, so each one in the same row or column is at most 2 cells away.
        let is_in_line = cloud / 4 == state.cloud / 4 || cloud % 4 == state.cloud % 4;
        let can_reach = if state.day == 0 { cloud == MIDDLE } else { is_in_line };
        if !can_reach || spoils_festival(festivals, cloud) {
            continue;
        }
        let mut dry_days = state.dry_days;
        for corner in 0..4 {
            dry_days[corner] = if cloud == CORNERS[corner] { 0 } else { dry_days[corner] + 1 };
        }
        if dry_days.iter().all(|&days| days < 7) {
            next.push(State { day: state.day + 1, cloud, dry_days });
        }
    }
}

fn main() {
    let mut search = Bfs::new(DenseSet::new((MAX_DAYS + 1) * 16 * 7 * 7 * 7 * 7));
    run(Cases::Until("0"), |input, output| {
        let calendar = parse(input)?;
        let days = search.distance(
            [State { day: 0, cloud: MIDDLE, dry_days: [0; 4] }],
            |state, next| moves(&calendar, state, next),
            |state| usize::from(state.day) == calendar.len(),
        );
        output.line(u32::from(days.is_some()));
        Ok(())
    });
}
