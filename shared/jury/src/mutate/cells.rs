//! Mutations that move values about, whatever they mean.

use itertools::iproduct;

use super::table::{Place, Table};
use crate::Random;

pub(super) fn set_one(table: &mut Table, random: &mut Random) {
    let place = table.focused_place(random);
    let value = match random.chance(50) {
        true => table.get(Place { column: place.column, ..table.any_place(random) }).clone(),
        false => random.pick(&table.values(place.column)),
    };
    table.set(place, value);
}

/// It keeps the count of each value, which many statements fix.
pub(super) fn swap(table: &mut Table, random: &mut Random) {
    let (one, other) = (table.focused_place(random), table.any_place(random));
    let value = table.get(one).clone();
    table.set(one, table.get(other).clone());
    table.set(other, value);
}

pub(super) fn scatter(table: &mut Table, random: &mut Random) {
    let (rows, columns) = (table.some_rows(random), table.some_columns(random));
    let values = table.values(columns.start);
    let class = |value: &String| {
        value.chars().next().map(|it| (it.is_lowercase(), it.is_uppercase(), it.is_numeric()))
    };
    let first = random.pick(&values);
    let palette = match random.range(0..=2) {
        0 => vec![first],
        1 => vec![first, random.pick(&values)],
        // Such as all keys, or all doors.
        _ => values.into_iter().filter(|value| class(value) == class(&first)).collect(),
    };
    let victim = random.chance(50).then(|| table.get(table.focused_place(random)).clone());
    let (kept, percent) = (table.unique_marks(), random.pick(&[10, 30, 100]));
    for (row, column) in iproduct!(rows, columns) {
        let old = table.get(Place { row, column });
        if victim.as_ref().is_none_or(|it| it == old)
            && !kept.contains(old)
            && random.chance(percent)
        {
            table.set(Place { row, column }, random.pick(&palette));
        }
    }
}

pub(super) fn copy(table: &mut Table, random: &mut Random) {
    let (rows, columns) = (table.some_rows(random), table.some_columns(random));
    let source: Vec<Vec<String>> = match random.chance(30) && !table.spare.is_empty() {
        true => table.spare.iter().map(|row| row.to_vec()).collect(),
        false => table.rows.clone(),
    };
    let down = random.range(0..=source.len() - 1);
    let across = if random.chance(50) { 0 } else { random.range(0..=table.width() - 1) };
    let kept = table.unique_marks();
    for (row, column) in iproduct!(rows, columns) {
        let from = &source[(row + down) % source.len()];
        let (place, Some(value)) =
            (Place { row, column }, from.get((column + across) % table.width()))
        else {
            continue;
        };
        if !kept.contains(value) && !kept.contains(table.get(place)) {
            table.set(place, value.clone());
        }
    }
}

/// A search that tries its moves in a fixed order may take very different times on these.
pub(super) fn mirror(table: &mut Table, random: &mut Random) {
    let size = table.rows.len();
    match random.range(0..=2) {
        0 => table.rows.reverse(),
        1 if size == table.width() => {
            let column = |at: usize| table.rows.iter().map(|row| row[at].clone()).collect();
            table.rows = (0..size).map(column).collect();
        }
        _ => table.rows.iter_mut().for_each(|row| row.reverse()),
    }
}
