//! HDU 2605: Snake
//!
//! Breadth-first search, with a table of the body's shapes. README.md has the lesson.
//!
//! State: the head's cell, the body's shape, and the bitmask of eaten beans.

use std::collections::VecDeque;

use gridkit::prelude::*;
use gridkit::puzzles::snake::{read_cell, read_parts};

/// An eighth bean, which does not exist. A wall is a cell that needs it.
const NO_BEAN: u8 = 1 << 7;

/// Where the parts behind the head are, from the neck on, if the head is at `HEAD`.
type Shape = Vec<Point>;
const HEAD: Point = Point::new(0, 0);

struct Garden {
    /// For each cell, the beans on it, and those that must be eaten before the head may enter.
    beans: Grid<u8>,
    needs: Grid<u8>,
    all_beans: u8,
    head: Cell,
    shape: Shape,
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
    let shape = parts[1..].iter().map(|&part| beans.point(part) - beans.point(parts[0])).collect();
    Ok(Garden { beans, needs, all_beans: (1 << bean_count) - 1, head: parts[0], shape, length })
}

/// The shape after a step, or `None` if the head would hit the body.
fn shape_after(shape: &Shape, direction: Direction, length: usize) -> Option<Shape> {
    // The old head becomes the neck. The old tail is still there, and blocks.
    let mut after = vec![HEAD];
    after.extend(shape);
    // Seen from the head, all parts move the other way.
    for part in &mut after {
        *part = part.step(direction.opposite());
    }
    if after.contains(&HEAD) {
        return None;
    }
    // Pruning: part i blocks its cell for `length - i` more steps. If the head is farther away than
    // that, the part can never be hit. So the shape may end at the last part that can.
    while after.last().is_some_and(|last| last.manhattan(HEAD) as usize + after.len() > length) {
        after.pop();
    }
    Some(after)
}

/// Numbers the shapes that can occur, the first as 0, so that the visited array has no gaps.
/// For each number and direction, gives the number after that step.
fn shape_table(first: &Shape, length: usize) -> Vec<[Option<u16>; 4]> {
    let mut numbers = FxHashMap::default();
    numbers.insert(first.clone(), 0);
    let (mut queue, mut table) = (VecDeque::from([first.clone()]), Vec::new());
    while let Some(shape) = queue.pop_front() {
        let mut row = [None; 4];
        for direction in Direction::ALL {
            let Some(after) = shape_after(&shape, direction, length) else { continue };
            if !numbers.contains_key(&after) {
                numbers.insert(after.clone(), numbers.len() as u16);
                queue.push_back(after.clone());
            }
            row[direction as usize] = Some(numbers[&after]);
        }
        table.push(row);
    }
    table
}

fn fewest_steps(garden: &Garden) -> Option<u32> {
    let table = shape_table(&garden.shape, garden.length);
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
