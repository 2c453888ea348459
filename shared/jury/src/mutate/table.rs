//! The part of a case that one mutation works on.

use std::ops::Range;

use itertools::Itertools;

use super::Line;
use crate::Random;

/// A run of lines with the same number of cells: a board, a list of edges, or a heading.
pub(super) struct Table<'a> {
    pub(super) rows: Vec<Vec<String>>,
    /// The row that the mutation is aimed at.
    pub(super) focus: usize,
    /// The donor's lines of the same kind.
    pub(super) spare: Vec<&'a [String]>,
    /// Where it was among the lines of its case.
    span: Range<usize>,
    is_board: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) row: usize,
    pub(super) column: usize,
}

impl<'a> Table<'a> {
    /// `None` for an empty line.
    pub(super) fn around(lines: &[Line], line: usize, donor: &'a [Line]) -> Option<Self> {
        let model = Some(&lines[line]).filter(|model| !model.cells.is_empty())?;
        let is_like = |other: &&Line| model.is_like(other);
        let start = line - lines[..line].iter().rev().take_while(is_like).count();
        let span = start..line + lines[line..].iter().take_while(is_like).count();
        let is_spare = |other: &&Line| model.is_like(other) || (model.is_row && other.is_row);
        Some(Self {
            rows: lines[span.clone()].iter().map(|line| line.cells.clone()).collect(),
            focus: line - start,
            spare: donor.iter().filter(is_spare).map(|line| line.cells.as_slice()).collect(),
            span,
            is_board: model.is_row,
        })
    }

    /// The text of the case with this table in place of the old one. If the number of rows has
    /// changed, so does the nearest number before the table that gave it.
    pub(super) fn write_into(self, lines: &[Line]) -> String {
        let mut before = lines[..self.span.start].to_vec();
        let old_count = self.span.len().to_string();
        let mut headings =
            before.iter_mut().rev().filter(|line| !line.is_row && line.cells.len() <= 4);
        if let Some(count) =
            headings.find_map(|line| line.cells.iter_mut().find(|it| **it == old_count))
        {
            *count = self.rows.len().to_string();
        }
        let table = self.rows.into_iter().map(|cells| Line { cells, is_row: self.is_board });
        let all = before.into_iter().chain(table).chain(lines[self.span.end..].iter().cloned());
        all.map(|line| line.cells.join(if line.is_row { "" } else { " " }) + "\n").collect()
    }

    pub(super) fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub(super) fn get(&self, place: Place) -> &String {
        &self.rows[place.row][place.column]
    }

    pub(super) fn set(&mut self, place: Place, value: String) {
        self.rows[place.row][place.column] = value;
    }

    pub(super) fn any_place(&self, random: &mut Random) -> Place {
        Place { row: random.range(0..=self.rows.len() - 1), ..self.focused_place(random) }
    }

    pub(super) fn focused_place(&self, random: &mut Random) -> Place {
        Place { row: self.focus, column: random.range(0..=self.width() - 1) }
    }

    /// Rows that hold the focus.
    pub(super) fn some_rows(&self, random: &mut Random) -> Range<usize> {
        stretch(self.focus, self.rows.len(), random)
    }

    pub(super) fn some_columns(&self, random: &mut Random) -> Range<usize> {
        stretch(random.range(0..=self.width() - 1), self.width(), random)
    }

    /// The different values here and in the donor: all of a board's, or those of a list's `column`.
    pub(super) fn values(&self, column: usize) -> Vec<String> {
        // The columns of a narrow list differ in meaning, as in `from to length`.
        let is_mixed = !self.is_board && self.width() <= 5;
        let rows = self.rows.iter().map(Vec::as_slice).chain(self.spare.iter().copied());
        let cells = rows.flat_map(|row| if is_mixed { &row[column..=column] } else { row });
        cells.unique().cloned().collect()
    }

    /// The marks that a board has only once, such as its start. To lose one makes it invalid.
    pub(super) fn unique_marks(&self) -> Vec<String> {
        let counts = self.rows.iter().flatten().filter(|_| self.is_board).counts();
        counts.into_iter().filter(|&(_, count)| count == 1).map(|(mark, _)| mark.clone()).collect()
    }
}

/// A range below `size` that holds `inside`. Often it is the whole; otherwise its length is as
/// likely to be 2 to 4 as 20 to 40.
fn stretch(inside: usize, size: usize, random: &mut Random) -> Range<usize> {
    if random.chance(25) {
        return 0..size;
    }
    let most = 1usize << random.range(0..=size.ilog2() + 1);
    let length = random.range(most.div_ceil(2)..=most).min(size);
    let start = random.range((inside + 1).saturating_sub(length)..=inside.min(size - length));
    start..start + length
}
