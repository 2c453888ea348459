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
//! Exact: A*. Pruning: hiding more is never worse, so only rectangles that cannot be widened are
//! tried. One that holds all that shows of a colour is taken at once: some stroke must have that
//! colour, and moving it to the end loses nothing. The admissible heuristic is a stroke for each
//! colour that shows, and one more if this rule alone cannot finish.
//!
//! Cost: at most 2^16 states, and usually far fewer. Capacity: 8 columns.

use gridkit::prelude::*;
use gridkit::search::AStar;

const MAX_WIDTH: usize = 8;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

type Cells = u16;

/// The rows that a stroke may cover, each as its cells in the first column.
const BANDS: [Cells; 3] = [0x0001, 0x0100, 0x0101];

/// The cells of each colour that occurs.
struct Picture(Vec<Cells>);

fn parse(input: &mut Input) -> Result<Picture> {
    let width = input.number("the number of columns", 1..=MAX_WIDTH)?;
    let mut colours = vec![0; LETTERS.len()];
    for row in 0..2 {
        for (column, letter) in input.row(width, LETTERS)?.iter().enumerate() {
            colours[usize::from(letter - b'A')] |= 1 << (MAX_WIDTH * row + column);
        }
    }
    colours.retain(|&cells| cells != 0);
    Ok(Picture(colours))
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
fn outline(cells: Cells) -> Cells {
    let spanned = columns(cells, BANDS[2]);
    let band = u16::from(cells & 0xff != 0) | u16::from(cells > 0xff) << MAX_WIDTH;
    ((2 << spanned.ilog2()) - (spanned & spanned.wrapping_neg())) * band
}

impl Picture {
    fn showing_colours(&self, showing: Cells) -> impl Iterator<Item = Cells> + '_ {
        self.0.iter().map(move |colour| colour & showing).filter(|&own| own != 0)
    }

    /// All that shows of a colour that one stroke can undo, if there is one.
    fn finishable(&self, showing: Cells) -> Option<Cells> {
        self.showing_colours(showing).find(|&own| outline(own) & showing == own)
    }

    fn undo_strokes(&self, showing: Cells, next: &mut impl WeightedSteps<Cells>) {
        if let Some(own) = self.finishable(showing) {
            return next.push(showing - own, 1);
        }
        for own in self.showing_colours(showing) {
            strokes(own, showing - own).for_each(|cells| next.push(showing - cells, 1));
        }
    }

    fn heuristic(&self, mut showing: Cells) -> u32 {
        let colours = self.showing_colours(showing).count() as u32;
        while let Some(own) = self.finishable(showing) {
            showing -= own;
        }
        colours + u32::from(showing != 0)
    }
}

fn main() {
    let mut search = AStar::new(DenseTable::<u8>::new(1 << Cells::BITS));
    run(Cases::Counted, |input, output| {
        let picture = parse(input)?;
        let strokes = search.distance(
            [picture.0.iter().sum()],
            |showing, next| picture.undo_strokes(showing, next),
            |showing| Some(picture.heuristic(showing)),
            |showing| showing == 0,
        );
        output.put("Case #").case_number().put(": ").line_or(strokes, "-1");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
