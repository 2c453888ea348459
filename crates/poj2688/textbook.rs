//! POJ 2688: Cleaning Robot
//!
//! BFS for the distances between the dirty tiles, then depth-first search over their orders, pruned
//! by the best total so far. README.md has the lesson.
//!
//! State: the stop at which the robot is, the set of stops visited, and the moves made. A stop is
//! the start or a dirty tile.

use gridkit::prelude::*;

struct Room {
    map: Grid<u8>,
    /// The start, and then the dirty tiles.
    stops: Vec<Point>,
}

/// `distance[i][j]` is the fewest moves from stop i to stop j.
type Table = Vec<Vec<u32>>;

fn parse(input: &mut Input) -> Result<Room> {
    let width = input.number("the width", 1..=40)?;
    let height = input.number("the height", 1..=40)?;
    let map = Grid::read(input, height, width, ".*xo", b'x')?;
    let mut stops: Vec<Point> = map.points_of(b'*').collect();
    if stops.len() > 15 {
        return Err(input.error("at most 15 dirty tiles", stops.len()));
    }
    stops.insert(0, map.find_point(b'o', input)?);
    Ok(Room { map, stops })
}

/// One BFS from each stop.
fn distance_table(room: &Room) -> Table {
    let mut distance = Table::new();
    for &from in &room.stops {
        let steps = room.map.distances([room.map.cell(from)], |tile| tile != b'x');
        distance.push(room.stops.iter().map(|&to| steps[to]).collect());
    }
    distance
}

/// Tries the orders of the stops that are not in the bitmask `visited`, and lowers `best`.
fn search(distance: &Table, at: usize, visited: u32, moves: u32, best: &mut u32) {
    // Pruning: the robot must still get to each stop that is left, so also to the farthest one.
    let mut farthest = 0;
    for (stop, &steps) in distance[at].iter().enumerate() {
        if visited & (1 << stop) == 0 {
            farthest = farthest.max(steps);
        }
    }
    if moves + farthest >= *best {
        return;
    }
    if visited.count_ones() as usize == distance.len() {
        *best = moves;
        return;
    }
    for (stop, &steps) in distance[at].iter().enumerate() {
        if visited & (1 << stop) == 0 {
            search(distance, stop, visited | (1 << stop), moves + steps, best);
        }
    }
}

fn fewest_moves(room: &Room) -> Option<u32> {
    let distance = distance_table(room);
    // If the start reaches every stop, then every stop reaches every other.
    if distance[0].contains(&UNREACHABLE) {
        return None;
    }
    let mut best = u32::MAX;
    search(&distance, 0, 1, 0, &mut best);
    Some(best)
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(fewest_moves(&parse(input)?), "-1");
        Ok(())
    });
}
