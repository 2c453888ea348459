//! HDU 4012: Paint on a Wall
//!
//! Breadth-first search over a bitmask, from the last stroke to the first. README.md has the lesson.
//!
//! State: the set of finished cells, which get their final colour from the strokes chosen so far.
//! An earlier stroke may put any colour on them, because it will be painted over.

use gridkit::prelude::*;

/// A stroke covers the top row, the bottom row or both.
const ROW_CHOICES: [&[usize]; 3] = [&[0], &[1], &[0, 1]];

/// A set of cells. Bit `row * width + column` stands for a cell.
type Cells = u32;

struct Picture {
    width: usize,
    /// The top row and then the bottom row, in the order of the bits.
    colours: Vec<u8>,
}

fn parse(input: &mut Input) -> Result<Picture> {
    let width = input.number("the number of columns", 1..=8)?;
    let mut colours = Vec::new();
    for _ in 0..2 {
        colours.extend(input.row(width, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")?);
    }
    Ok(Picture { width, colours })
}

/// The finished cells after the widest stroke on `rows` that begins in the column `left`.
fn widest_stroke(picture: &Picture, mut finished: Cells, rows: &[usize], left: usize) -> Cells {
    // The first unfinished cell decides the stroke's colour.
    let mut paint = None;
    for column in left..picture.width {
        let mut wider = finished;
        for row in rows {
            let cell = row * picture.width + column;
            if finished & (1 << cell) == 0 {
                if paint.is_some() && paint != Some(picture.colours[cell]) {
                    return finished;
                }
                paint = Some(picture.colours[cell]);
                wider |= 1 << cell;
            }
        }
        finished = wider;
    }
    finished
}

fn moves(picture: &Picture, finished: Cells, next: &mut Vec<Cells>) {
    for rows in ROW_CHOICES {
        for left in 0..picture.width {
            // Pruning: a finished cell forbids nothing, so a narrower stroke is never better.
            next.push(widest_stroke(picture, finished, rows, left));
        }
    }
}

fn main() {
    run(Cases::Counted, |input, output| {
        let picture = parse(input)?;
        let all: Cells = (1 << (2 * picture.width)) - 1;
        let path = bfs(0, |&cells, next| moves(&picture, cells, next), |&cells| cells == all);
        let strokes = path.expect("a stroke for each cell paints any picture").cost;
        output.put("Case #").case_number().put(": ").line(strokes);
        Ok(())
    });
}
