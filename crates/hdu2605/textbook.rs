//! HDU 2605: Snake
//!
//! Breadth-first search over a packed state. README.md has the lesson.
//!
//! State: the head's cell, the body's shape, and the bitmask of eaten beans. A shape has two bits
//! for the direction from each part to the next, and then a 1 that marks its end.
//!
//! ```text
//! 0 1 2      bit    6     5 4     3 2     1 0
//!     3      link   end   2 to 3  1 to 2  0 to 1        north 00, east 01, south 10, west 11
//!            shape  1     1 0     0 1     0 1
//! ```

use gridkit::prelude::*;
use gridkit::puzzles::snake::{read_cell, read_parts};

/// An eighth bean, which does not exist. A wall is a cell that needs it.
const NO_BEAN: u8 = 1 << 7;

struct Garden {
    /// For each cell, the beans on it, and those that must be eaten before the head may enter.
    beans: Grid<u8>,
    needs: Grid<u8>,
    all_beans: u8,
    head: Cell,
    shape: usize,
    length: usize,
}

struct State {
    head: Cell,
    /// The shape's number in the table.
    shape: u16,
    eaten: u8,
}

fn parse(input: &mut Input) -> Result<Garden> {
    let height = input.number("the number of rows", 1..=24)?;
    let width = input.number("the number of columns", 1..=24)?;
    let length = input.number("the snake's length", 1..=8)?;
    let bean_count = input.number("the number of beans", 0..=7)?;
    let lock_count = input.number("the number of locks", 0..=u32::MAX)?;
    let wall_count = input.number("the number of walls", 0..=u32::MAX)?;
    let mut beans = Grid::new(height, width, 0, 0);
    let mut needs = Grid::new(height, width, 0, NO_BEAN);
    let parts = read_parts(input, &beans, length)?;
    let mut bean_cells = Vec::new();
    for bean in 0..bean_count {
        bean_cells.push(read_cell(input, &beans)?);
        beans[bean_cells[bean]] |= 1 << bean;
    }
    for _ in 0..lock_count {
        let key = input.number("a key bean", 1..=bean_count)? - 1;
        let locked = input.number("a locked bean", 1..=bean_count)? - 1;
        needs[bean_cells[locked]] |= 1 << key;
    }
    for _ in 0..wall_count {
        let wall = read_cell(input, &needs)?;
        input.require(!parts.contains(&wall), "a wall on a free cell", "one under the snake")?;
        needs[wall] = NO_BEAN;
    }
    let mut shape = 1;
    for part in (1..length).rev() {
        let link = needs.neighbours(parts[part - 1]).iter().position(|&cell| cell == parts[part]);
        shape = (shape << 2) | link.expect("the parts are joined");
    }
    Ok(Garden { beans, needs, all_beans: (1 << bean_count) - 1, head: parts[0], shape, length })
}

/// The shape after a step, or `None` if the head would hit the body.
fn shape_after(shape: usize, direction: Direction, length: usize) -> Option<usize> {
    // The new first link points back to the old head. The old tail is still there, and blocks.
    let longer = (shape << 2) | direction.opposite() as usize;
    let head = Point::new(0, 0);
    let (mut rest, mut part, mut links, mut kept) = (longer, head, 0, 0);
    while rest > 1 {
        part = part.step(Direction::ALL[rest & 3]);
        (rest, links) = (rest >> 2, links + 1);
        if part == head {
            return None;
        }
        // This part blocks its cell for `length - links` more steps. If the head is farther away
        // than that, the part can never be hit. So the shape may end at the last that can.
        if part.manhattan(head) as usize + links <= length {
            kept = links;
        }
    }
    let end_mark = 1 << (2 * kept);
    Some(end_mark | (longer & (end_mark - 1)))
}

/// Numbers the shapes that can occur, the first as 0, so that the visited array has no gaps.
/// For each number and direction, gives the number after that step.
fn shape_table(first: usize, length: usize) -> Vec<[Option<u16>; 4]> {
    let (mut shapes, mut table) = (vec![first], Vec::new());
    while let Some(&shape) = shapes.get(table.len()) {
        table.push(Direction::ALL.map(|direction| {
            let after = shape_after(shape, direction, length)?;
            if !shapes.contains(&after) {
                shapes.push(after);
            }
            shapes.iter().position(|&known| known == after).map(|number| number as u16)
        }));
    }
    table
}

fn fewest_steps(garden: &Garden) -> Option<u32> {
    let table = shape_table(garden.shape, garden.length);
    // For each head and shape, 128 visited bits: one for each value of `eaten`.
    let mut visited = vec![0u128; garden.beans.index_count() * table.len()];
    visited[garden.head.index() * table.len()] = 1;
    // Only two layers are kept, since a list of all states would not fit in memory.
    let (mut layer, mut steps) = (vec![State { head: garden.head, shape: 0, eaten: 0 }], 0);
    while !layer.is_empty() {
        let mut next_layer = Vec::new();
        for State { head, shape, eaten } in layer {
            if eaten == garden.all_beans {
                return Some(steps);
            }
            for direction in Direction::ALL {
                let Some(shape) = table[usize::from(shape)][direction as usize] else { continue };
                let head = garden.beans.step(head, direction);
                let is_open = garden.needs[head] & !eaten == 0;
                let eaten = eaten | garden.beans[head];
                let bits = &mut visited[head.index() * table.len() + usize::from(shape)];
                if is_open && *bits & (1 << eaten) == 0 {
                    *bits |= 1 << eaten;
                    next_layer.push(State { head, shape, eaten });
                }
            }
        }
        (layer, steps) = (next_layer, steps + 1);
    }
    None
}

fn main() {
    run(Cases::Counted, |input, output| {
        output.line_or(fewest_steps(&parse(input)?), "-1");
        Ok(())
    });
}
