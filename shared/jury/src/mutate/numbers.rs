//! Mutations of numbers, and of lists such as a graph's edges.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::table::{Place, Table};
use crate::Random;

fn number_at(table: &Table, place: Place) -> Option<i128> {
    table.get(place).parse::<i64>().ok().map(i128::from)
}

/// From the least to the greatest number seen in a column, which are likely to be near its bounds.
fn seen(table: &Table, column: usize) -> Option<RangeInclusive<i128>> {
    let numbers = table.values(column).into_iter().filter_map(|it| it.parse::<i64>().ok());
    numbers.minmax().into_option().map(|(least, most)| least.into()..=most.into())
}

pub(super) fn nudge(table: &mut Table, random: &mut Random) -> Option<()> {
    let place = table.focused_place(random);
    let (old, seen) = (number_at(table, place)?, seen(table, place.column)?);
    let step = 10i128.pow(random.range(0..=old.abs().max(1).ilog10()));
    let choices =
        [old + step, old - step, old * 2, old / 2, *seen.start(), *seen.end(), random.range(seen)];
    table.set(place, random.pick(&choices).to_string());
    Some(())
}

/// Along a column or, in a table of one line, along that line.
pub(super) fn pattern(table: &mut Table, random: &mut Random) -> Option<()> {
    let column = table.focused_place(random).column;
    let places: Vec<Place> = match table.rows.len() {
        1 => table.some_columns(random).map(|column| Place { row: 0, column }).collect(),
        _ => table.some_rows(random).map(|row| Place { row, column }).collect(),
    };
    let (least, most) = seen(table, column)?.into_inner();
    let (count, span) = (places.len() as i128, most - least + 1);
    let mut values: Vec<i128> = match random.range(0..=4) {
        0 => vec![random.pick(&[least, most, least + span / 2, least + span / 20]); places.len()],
        1 => (0..count).map(|step| least + step * span / count).collect(),
        2 => (0..count).map(|step| least + step % span).collect(),
        3 => places.iter().map(|&place| number_at(table, place)).sorted().collect::<Option<_>>()?,
        // Edges between near numbers make a graph with long paths.
        _ => {
            let (beside, reach) = (column.checked_sub(1)?, random.pick(&[1, 3, 10]));
            for place in places {
                let near =
                    number_at(table, Place { column: beside, ..place })? + random.range(1..=reach);
                table.set(place, near.clamp(least, most).to_string());
            }
            return Some(());
        }
    };
    if random.chance(30) {
        values.reverse();
    }
    places.into_iter().zip(values).for_each(|(place, value)| table.set(place, value.to_string()));
    Some(())
}

pub(super) fn resize(table: &mut Table, random: &mut Random) {
    let rows = table.some_rows(random);
    if random.chance(50) && rows.len() < table.rows.len() {
        table.rows.drain(rows);
        return;
    }
    let mut copy = table.rows[rows.clone()].to_vec();
    let ends = seen(table, 0).zip(seen(table, 1.min(table.width() - 1)));
    if let Some((from, to)) = ends.filter(|_| random.chance(70)) {
        // The same part of a graph on other vertices. The first and the last, which are often the
        // start and the goal, stay.
        let (first, last) = (*from.start().min(to.start()), *from.end().max(to.end()));
        let inner = last - first - 1;
        let shift = random.range(0..=inner.max(0));
        for cell in copy.iter_mut().flat_map(|row| row.iter_mut().take(2)) {
            if let Some(vertex) = cell.parse::<i128>().ok().filter(|&it| first < it && it < last) {
                *cell = (first + 1 + (vertex - first - 1 + shift) % inner).to_string();
            }
        }
    }
    table.rows.splice(rows.end..rows.end, copy);
}
