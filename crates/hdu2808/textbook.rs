//! HDU 2808: Islands
//!
//! Flood fills nested in flood fills. README.md has the lesson.
//!
//! The regions form a tree: the sea, its islands, their lakes, the islands in those, and so on. A
//! depth-first search walks that tree, and fills one region at each step.

use gridkit::prelude::*;

const MAX_SIDE: usize = 500;
const LAND: u8 = b'x';
const WATER: u8 = b'.';
const VISITED: u8 = b'#';

/// The map in a frame of water, which joins all the pieces of the sea.
fn parse(input: &mut Input) -> Result<Grid<u8>> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    // The border round the frame counts as visited, so no step needs a bounds test.
    let mut map = Grid::new(height + 2, width + 2, WATER, VISITED);
    for row in 1..=height {
        map.row_mut(row)[1..=width].copy_from_slice(input.row(width, "x.")?);
    }
    Ok(map)
}

/// Flood fill: marks the island or the body of water that holds `start`, and gives its cells.
fn flood(map: &mut Grid<u8>, start: Point) -> Vec<Point> {
    let kind = map[start];
    map[start] = VISITED;
    let (mut stack, mut region) = (vec![start], Vec::new());
    while let Some(at) = stack.pop() {
        region.push(at);
        // Land is joined across sides and corners, and water across sides only.
        let (eight, four) = (at.surrounding(), at.neighbours());
        let joined: &[Point] = if kind == LAND { &eight } else { &four };
        for &next in joined {
            if map[next] == kind {
                map[next] = VISITED;
                stack.push(next);
            }
        }
    }
    region
}

/// Visits the region at `start` and all that it encloses, and adds each island to the area of its
/// level. Gives the number of levels that it met. It recurses only as deep as regions are nested.
fn explore(map: &mut Grid<u8>, start: Point, areas: &mut Vec<usize>) -> usize {
    let is_island = map[start] == LAND;
    let region = flood(map, start);
    let mut levels_inside = 0;
    for at in &region {
        for next in at.neighbours() {
            // The region round this one is visited already, so a new one lies inside.
            if map[next] != VISITED {
                levels_inside = levels_inside.max(explore(map, next, areas));
            }
        }
    }
    if !is_island {
        return levels_inside;
    }
    // With the levels 0 to k - 1 inside it, an island has level k.
    if levels_inside == areas.len() {
        areas.push(0);
    }
    areas[levels_inside] += region.len();
    levels_inside + 1
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let (mut map, mut areas) = (parse(input)?, Vec::new());
        // The sea, from a corner of the frame.
        explore(&mut map, Point::new(0, 0), &mut areas);
        output.spaced_line(areas);
        Ok(())
    });
}
