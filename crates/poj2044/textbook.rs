//! POJ 2044: Weather Forecast
//!
//! Breadth-first search, with a layer for each day. README.md has the lesson.
//!
//! State: the day, the cloud's place, and the dry days of the four corners. Rain on a corner falls
//! on its whole quarter of the country, so no other area is ever drier than its corner.

use gridkit::prelude::*;

const MAX_DAYS: usize = 1000;

// An area is numbered `4 * row + column`, from 0. The cloud's place is its top left area.
const PLACES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];
const MIDDLE: usize = 5;
/// For each corner of the country, the only place from which the cloud rains on it.
const CORNERS: [usize; 4] = [0, 2, 8, 10];

/// For each area, 1 if it holds a festival.
type Festivals = [u8; 16];

/// The weather at the end of a day. The day is not stored: all states of a layer share it.
#[derive(Clone, Copy)]
struct State {
    cloud: usize,
    /// For each corner, from 0 to 6.
    dry_days: [usize; 4],
}

fn parse(input: &mut Input) -> Result<Vec<Festivals>> {
    let mut calendar = vec![[0; 16]; input.number("the number of days", 1..=MAX_DAYS)?];
    for festivals in &mut calendar {
        input.numbers("a festival mark", 0..=1, festivals)?;
    }
    Ok(calendar)
}

fn spoils_festival(festivals: &Festivals, cloud: usize) -> bool {
    festivals[cloud] + festivals[cloud + 1] + festivals[cloud + 4] + festivals[cloud + 5] > 0
}

/// The state after a day with the cloud at `cloud`, or `None` if a corner gets too dry.
fn rain(state: State, cloud: usize) -> Option<State> {
    let mut dry_days = state.dry_days;
    for corner in 0..4 {
        dry_days[corner] = if cloud == CORNERS[corner] { 0 } else { dry_days[corner] + 1 };
        if dry_days[corner] == 7 {
            return None;
        }
    }
    Some(State { cloud, dry_days })
}

fn has_plan(calendar: &[Festivals]) -> bool {
    let mut layer = vec![State { cloud: MIDDLE, dry_days: [0; 4] }];
    for (day, festivals) in calendar.iter().enumerate() {
        // `visited[cloud][dry days of each corner]`. States of other days cannot come again.
        let mut visited = vec![[[[[false; 7]; 7]; 7]; 7]; 11];
        let mut next_layer = Vec::new();
        for state in layer {
            for cloud in PLACES {
                // The places are 3 x 3, so all in the same row or column are within 2 cells.
                let is_in_line = cloud / 4 == state.cloud / 4 || cloud % 4 == state.cloud % 4;
                let can_reach = if day == 0 { cloud == MIDDLE } else { is_in_line };
                if !can_reach || spoils_festival(festivals, cloud) {
                    continue;
                }
                let Some(next) = rain(state, cloud) else { continue };
                let [first, second, third, fourth] = next.dry_days;
                if !visited[cloud][first][second][third][fourth] {
                    visited[cloud][first][second][third][fourth] = true;
                    next_layer.push(next);
                }
            }
        }
        layer = next_layer;
    }
    !layer.is_empty()
}

fn main() {
    run(Cases::Until("0"), |input, output| {
        output.line(if has_plan(&parse(input)?) { 1 } else { 0 });
        Ok(())
    });
}
