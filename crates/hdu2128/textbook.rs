//! HDU 2128: Tempter of the Bone II
//!
//! A* with a bitmask in the state. README.md has the lesson.
//!
//! State: the dog's cell, and the set of cleared cells: walls blasted and piles taken.
//! Heuristic: the Manhattan distance to the door. It is admissible, because a step brings the dog
//! only one cell nearer and takes at least one second.

use gridkit::prelude::*;

const SIDE: usize = 8;

struct Maze {
    map: Grid<u8>,
    start: Point,
    door: Point,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Dog {
    at: Point,
    /// Bit `row * SIDE + column` is set if that cell was a wall or a pile, and is now floor.
    cleared: u64,
    /// It follows from `cleared`, so it makes no new states.
    explosives: u32,
}

fn parse(input: &mut Input) -> Result<Maze> {
    let height = input.number("the number of rows", 1..=SIDE)?;
    let width = input.number("the number of columns", 1..=SIDE)?;
    let map = Grid::read(input, height, width, "SD.X123456789", b'X')?;
    let (start, door) = (map.find_point(b'S', input)?, map.find_point(b'D', input)?);
    Ok(Maze { map, start, door })
}

fn moves(map: &Grid<u8>, dog: Dog, next: &mut Successors<Dog>) {
    for at in dog.at.neighbours() {
        // The edge of the maze cannot be blasted.
        if !map.contains(at) {
            continue;
        }
        let bit = 1 << (at.row as usize * SIDE + at.column as usize);
        let mark = if dog.cleared & bit == 0 { map[at] } else { b'.' };
        let cleared = dog.cleared | bit;
        match mark {
            b'X' if dog.explosives == 0 => {}
            b'X' => next.push(Dog { at, cleared, explosives: dog.explosives - 1 }, 2),
            b'1'..=b'9' => {
                let explosives = dog.explosives + u32::from(mark - b'0');
                next.push(Dog { at, cleared, explosives }, 1);
            }
            _ => next.push(Dog { at, ..dog }, 1),
        }
    }
}

fn least_seconds(maze: &Maze) -> Option<u32> {
    let path = astar(
        Dog { at: maze.start, cleared: 0, explosives: 0 },
        |&dog, next| moves(&maze.map, dog, next),
        |dog| dog.at.manhattan(maze.door),
        |dog| dog.at == maze.door,
    )?;
    Some(path.cost)
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(least_seconds(&parse(input)?), "-1");
        Ok(())
    });
}
