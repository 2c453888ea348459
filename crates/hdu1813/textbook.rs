//! HDU 1813: Escape from Tetris
//!
//! IDA* over sets of cells, with a transposition table. README.md has the lesson.
//!
//! State: the set of cells on which the person may still be. Heuristic: the distance from the
//! farthest of them to an exit. It is admissible, because a command moves him one cell at most.

use gridkit::prelude::*;

/// In dictionary order, so that the first sequence found is the one to print.
const NAMES: [&str; 4] = ["east", "north", "south", "west"];
const COMMANDS: [Direction; 4] =
    [Direction::East, Direction::North, Direction::South, Direction::West];

/// A bitmask, with bit `8 * row + column` for a cell.
type Cells = u64;

struct Maze {
    /// The cells on which he may start and has not yet escaped.
    inner: Cells,
    /// For each of them, the fewest steps to an exit.
    distance: [u32; 64],
    /// For each of them, the cell to which each command takes him.
    target: [[usize; 4]; 64],
}

fn number(at: Point) -> usize {
    (8 * at.row + at.column) as usize
}

fn parse(input: &mut Input) -> Result<Maze> {
    let side = input.number("the side of the maze", 1..=8)?;
    let map = Grid::read(input, side, side, "01", b'1')?;
    let is_exit = |at: &Point| at.neighbours().iter().any(|&next| !map.contains(next));
    let from_exits = bfs_distances(map.points_of(b'0').filter(is_exit), u32::MAX, |at, next| {
        next.extend(at.neighbours().into_iter().filter(|&to| map[to] == b'0'));
    });
    let mut maze = Maze { inner: 0, distance: [0; 64], target: [[0; 4]; 64] };
    for (&at, distance) in from_exits.iter() {
        if distance > 0 {
            maze.inner |= 1 << number(at);
            maze.distance[number(at)] = distance;
            let obey = |way| if map[at.step(way)] == b'0' { at.step(way) } else { at };
            maze.target[number(at)] = COMMANDS.map(|way| number(obey(way)));
        }
    }
    Ok(maze)
}

/// Looks for an escape from all `cells` in `left` commands, and on success adds it to `path`.
/// `failed` has, for a set of cells, the most commands that are known to be too few.
fn search(
    maze: &Maze,
    cells: Cells,
    left: u32,
    path: &mut Vec<usize>,
    failed: &mut Memo<Cells, u32>,
) -> bool {
    if cells == 0 {
        return true;
    }
    // `ones` lists the bits that are set.
    if ones(cells).any(|cell| maze.distance[cell] > left) {
        return false;
    }
    // Pruning: what failed with as many commands or more will fail again.
    if failed.get(&cells).is_some_and(|too_few| too_few >= left) {
        return false;
    }
    for command in 0..COMMANDS.len() {
        let mut after: Cells = 0;
        for cell in ones(cells) {
            after |= 1 << maze.target[cell][command];
        }
        path.push(command);
        // A cell that is not inner is an exit, so it leaves the set.
        if search(maze, after & maze.inner, left - 1, path, failed) {
            return true;
        }
        path.pop();
    }
    failed.insert(cells, left);
    false
}

fn main() {
    // The cap keeps the table within the memory limit.
    let mut failed = Memo::capped(400_000);
    run(Cases::UntilEnd, |input, output| {
        let (maze, mut path) = (parse(input)?, Vec::new());
        failed.clear();
        // He can be led out from one possible cell after another, so this loop ends.
        let mut limit = 0;
        while !search(&maze, maze.inner, limit, &mut path, &mut failed) {
            limit += 1;
        }
        if output.cases_done() > 0 {
            output.line("");
        }
        for command in path {
            output.line(NAMES[command]);
        }
        Ok(())
    });
}
