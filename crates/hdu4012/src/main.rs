//! HDU 4012: Paint on a Wall
//!
//! A stroke paints a rectangle of a wall of two rows in one colour, over whatever was there. Print
//! the fewest strokes that give a picture.
//!
//! State: strokes are undone from the last to the first, and the state is a bitmask of the cells
//! that no later stroke hides. A rectangle can be undone if those in it share one colour.
//!
//! ```text
//! bit     15 .. 8    | 7 .. 0
//! column   7 .. 0    | 7 .. 0
//!         bottom row | top row
//! ```
//!
//! Exact: BFS that counts the strokes beyond one for each colour. A rectangle that holds all that
//! shows of a colour is undone at once: some stroke must have that colour, and moving it to the end
//! loses nothing. Pruning: hiding more is never worse, so only rectangles that cannot be widened
//! are tried. One with no cell inside another colour's outline helps no other, so it can wait.
//!
//! Cost: at most 2^16 states, and usually far fewer. Capacity: 8 columns.

use gridkit::prelude::*;

const MAX_WIDTH: usize = 8;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

type Cells = u16;
/// The colours with two cells or more, which fit one vector. The others can be undone at once.
type Colours = [Cells; MAX_WIDTH];

/// The rows that a stroke may cover, each as its cells in the first column.
const BANDS: [Cells; 3] = [0x0001, 0x0100, 0x0101];

/// The cells of each colour that occurs.
fn parse(input: &mut Input) -> Result<Vec<Cells>> {
    let width = input.number("the number of columns", 1..=MAX_WIDTH)?;
    let mut colours = vec![0; LETTERS.len()];
    for row in 0..2 {
        for (column, letter) in input.row(width, LETTERS)?.iter().enumerate() {
            colours[usize::from(letter - b'A')] |= 1 << (MAX_WIDTH * row + column);
        }
    }
    colours.retain(|&cells| cells != 0);
    Ok(colours)
}

/// The columns in which a band has any of `cells`.
fn columns(cells: Cells, band: Cells) -> u16 {
    let inside = cells & (band * 0xff);
    (inside | inside >> MAX_WIDTH) & 0xff
}

/// For each widest rectangle that avoids `others`, the cells of `own` in it, if there are any.
fn strokes(own: Cells, others: Cells) -> impl Iterator<Item = Cells> {
    BANDS.into_iter().flat_map(move |band| {
        let (open, mut wanted) = (0xff & !columns(others, band), columns(own, band));
        wanted &= open;
        std::iter::from_fn(move || {
            // A carry from the first wanted column runs on to the first that is not open.
            let run = open & !(open + (wanted & wanted.wrapping_neg()));
            wanted &= !run;
            (run != 0).then_some(own & (run * band))
        })
    })
}

/// The smallest rectangle that holds some cells.
#[inline(always)]
fn outline(cells: Cells) -> Cells {
    let spanned = columns(cells, BANDS[2]);
    let below = [1, 2, 4].into_iter().fold(spanned, |below, step| below | below >> step);
    let span = below & (spanned | spanned.wrapping_neg());
    let row = |cells_of_row: Cells| if cells & cells_of_row != 0 { cells_of_row } else { 0 };
    (span | span << MAX_WIDTH) & (row(0x00ff) | row(0xff00))
}

/// What shows after undoing each colour that one stroke can, for as long as there is one.
#[inline(always)]
fn finish_colours(colours: &Colours, mut showing: Cells) -> Cells {
    loop {
        let finishable = |own: Cells| if outline(own) & showing == own { own } else { 0 };
        match colours.iter().fold(0, |all, colour| all | finishable(colour & showing)) {
            0 => return showing,
            finished => showing -= finished,
        }
    }
}

fn undo_strokes(colours: &Colours, showing: Cells, next: &mut impl Steps<Cells>) {
    let shown = colours.map(|colour| colour & showing);
    let in_the_way = shown.iter().fold(0, |all, &own| all | outline(own) & !own);
    for own in shown.into_iter().filter(|own| own & in_the_way != 0) {
        let useful = strokes(own, showing - own).filter(|cells| cells & in_the_way != 0);
        useful.for_each(|cells| next.push(finish_colours(colours, showing - cells)));
    }
}

fn solve(picture: &[Cells], search: &mut Bfs<Cells, DenseSet>) -> Option<u32> {
    let mut larger = picture.iter().copied().filter(|cells| cells.count_ones() > 1);
    let colours: Colours = std::array::from_fn(|_| larger.next().unwrap_or(0));
    let further = search.distance(
        [finish_colours(&colours, colours.iter().sum())],
        |showing, next| undo_strokes(&colours, showing, next),
        |showing| showing == 0,
    );
    Some(picture.len() as u32 + further?)
}

fn main() {
    let mut search = Bfs::new(DenseSet::new(1 << Cells::BITS));
    run(Cases::Counted, |input, output| {
        let strokes = solve(&parse(input)?, &mut search);
        output.put("Case #").case_number().put(": ").line_or(strokes, "-1");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
