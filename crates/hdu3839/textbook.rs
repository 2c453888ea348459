//! HDU 3839: Ancient Messages
//!
//! Flood fills that count holes. README.md has the lesson.
//!
//! Once the background is erased, each white region left beside a glyph is one of its holes.

use gridkit::prelude::*;

const MAX_HEIGHT: usize = 500;
const MAX_DIGITS: usize = 200;
/// The letters of the glyphs with 0, 1, 2, 3, 4 and 5 holes.
const LETTERS: &[u8] = b"WAKJSD";

#[derive(Clone, Copy, PartialEq)]
enum Pixel {
    White,
    Black,
    Erased,
}

/// The image in a white frame, which joins all the pieces of the background.
fn parse(input: &mut Input) -> Result<Grid<Pixel>> {
    let height = input.number("the number of rows", 1..=MAX_HEIGHT)?;
    let width = input.number("the number of digits in a row", 1..=MAX_DIGITS)?;
    // The border round the frame counts as erased, so no step needs a bounds test.
    let mut image = Grid::new(height + 2, 4 * width + 2, Pixel::White, Pixel::Erased);
    for row in 0..height {
        let digits = input.row(width, "0123456789abcdefABCDEF")?;
        for column in 0..4 * width {
            let value = char::from(digits[column / 4]).to_digit(16).unwrap_or(0);
            // The highest of a digit's four bits is its leftmost pixel.
            if value & (8 >> (column % 4)) != 0 {
                image[Point::new(row as i32 + 1, column as i32 + 1)] = Pixel::Black;
            }
        }
    }
    Ok(image)
}

/// Flood fill: erases the region of one colour that holds `start`, and gives its pixels.
fn erase_region(image: &mut Grid<Pixel>, start: Point) -> Vec<Point> {
    let colour = image[start];
    image[start] = Pixel::Erased;
    // A region may have 40,000 pixels, which is too deep for recursion.
    let (mut stack, mut region) = (vec![start], Vec::new());
    while let Some(at) = stack.pop() {
        region.push(at);
        for next in at.neighbours() {
            if image[next] == colour {
                image[next] = Pixel::Erased;
                stack.push(next);
            }
        }
    }
    region
}

/// Erases the glyph that holds `start`, and its holes. Gives the number of holes.
fn count_holes(image: &mut Grid<Pixel>, start: Point) -> usize {
    let mut holes = 0;
    for at in erase_region(image, start) {
        for next in at.neighbours() {
            if image[next] == Pixel::White {
                // Erasing the whole hole keeps it from being counted twice.
                erase_region(image, next);
                holes += 1;
            }
        }
    }
    holes
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        let (mut image, mut letters) = (parse(input)?, Vec::new());
        // The background, from a corner of the frame.
        erase_region(&mut image, Point::new(0, 0));
        for at in image.points() {
            if image[at] == Pixel::Black {
                let holes = count_holes(&mut image, at);
                if holes >= LETTERS.len() {
                    return Err(input.error("at most 5 holes in a glyph", holes));
                }
                letters.push(LETTERS[holes]);
            }
        }
        letters.sort_unstable();
        output.put("Case ").case_number().put(": ").line(letters);
        Ok(())
    });
}
