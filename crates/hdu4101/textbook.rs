//! HDU 4101: Ali and Baba
//!
//! Two flood fills, and then parity. README.md has the lesson.
//!
//! The court is the treasure with the empty cells joined to it, and the wall is the stones beside
//! the court. Whoever destroys a wall stone loses, so the players first use up all the other hits.

use gridkit::prelude::*;

const MAX_SIDE: usize = 2000;
const TREASURE: i16 = -1;

struct Cave {
    cells: Grid<i16>,
    treasure: Point,
}

fn parse(input: &mut Input) -> Result<Cave> {
    let height = input.number("the number of rows", 1..=MAX_SIDE)?;
    let width = input.number("the number of columns", 1..=MAX_SIDE)?;
    let cells = Grid::read_numbers(input, height, width, "a cell", TREASURE..=i16::MAX, 0)?;
    let treasures: Vec<Point> = cells.points_of(TREASURE).collect();
    input.require(!treasures.is_empty(), "one treasure (-1)", "none")?;
    input.require(treasures.len() == 1, "one treasure (-1)", "a second")?;
    Ok(Cave { cells, treasure: treasures[0] })
}

/// Flood fill: marks the cells that are reached from those in `stack`. A cell that `stops` the
/// fill is marked too, but the fill does not go on from it.
fn flood(cells: &Grid<i16>, mut stack: Vec<Point>, stops: impl Fn(Point) -> bool) -> Grid<bool> {
    // The border counts as reached, so no step needs a bounds test.
    let mut reached = Grid::new(cells.height(), cells.width(), false, true);
    for &start in &stack {
        reached[start] = true;
    }
    while let Some(at) = stack.pop() {
        if stops(at) {
            continue;
        }
        for next in at.neighbours() {
            if !reached[next] {
                reached[next] = true;
                stack.push(next);
            }
        }
    }
    reached
}

fn does_ali_win(cave: &Cave) -> bool {
    let cells = &cave.cells;
    // From the treasure, as far as the first stones.
    let court_or_wall = flood(cells, vec![cave.treasure], |at| cells[at] > 0);

    // From the edge, as far as the wall. It passes all other stones, since they will be destroyed.
    let (last_row, last_column) = (cells.height() as i32 - 1, cells.width() as i32 - 1);
    let mut edge = Vec::new();
    for at in cells.points() {
        if at.row == 0 || at.row == last_row || at.column == 0 || at.column == last_column {
            edge.push(at);
        }
    }
    let reachable = flood(cells, edge, |at| court_or_wall[at]);

    let mut safe_hits = 0;
    for at in reachable.points_of(true) {
        let points = i64::from(cells[at]);
        if !court_or_wall[at] {
            safe_hits += points;
        } else if points > 0 {
            // A wall stone must keep its last point.
            safe_hits += points - 1;
        } else {
            // The court is open, so Ali's first hit takes the treasure.
            return true;
        }
    }
    // If Ali makes the last safe hit, Baba has to break the wall.
    safe_hits % 2 == 1
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        output.line(if does_ali_win(&parse(input)?) { "Ali Win" } else { "Baba Win" });
        Ok(())
    });
}
