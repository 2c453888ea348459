//! HDU 1813: Escape from Tetris
//!
//! Somebody stands on an unknown free cell of a maze, and a command moves him one cell unless a
//! wall is in the way. Print the shortest sequence of commands that is sure to bring him to the
//! edge of the maze, and of those the first in the dictionary.
//!
//! State: the set of inner cells on which he may still be, as a bitboard.
//!
//! ```text
//!          column 0  1 ..  7
//! row 0    bit    0  1 ..  7
//! row 1           8  9 .. 15
//! row 7          56 57 .. 63
//! ```
//!
//! Exact: IDA* that tries the commands in dictionary order, with a transposition table. The
//! heuristic is a pattern database of the exact number of commands for each pair of cells. What
//! frees a whole set frees any two of its cells, so the number for its worst pair is admissible.
//!
//! Cost: exponential in the gap between the heuristic and the answer. The pairs take a few thousand
//! word operations. Capacity: 8 x 8 cells; any that are sealed off from the edge are ignored.

use gridkit::bitboard::Bitboard;
use gridkit::grid::{Direction, Grid};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::search::{IdaStar, WeightedSteps};
use gridkit::store::HashedTable;

const COMMANDS: [Direction; 4] =
    [Direction::East, Direction::North, Direction::South, Direction::West];
const NAMES: [&str; 4] = ["north", "east", "south", "west"];
const MOST_SETS: usize = 7 << 15;

struct Maze {
    free: Bitboard,
    /// The free cells that are not on the edge.
    inner: Bitboard,
}

fn parse(input: &mut Input) -> Result<Maze> {
    let side = input.number("the side of the maze", 1..=8)?;
    let free = Bitboard::of(&Grid::read(input, side, side, "01", b'1')?, |mark| mark == b'0');
    let all = Bitboard::rectangle(side, side);
    let inside = COMMANDS.into_iter().fold(all, |inside, command| inside & all.shift(command));
    let free = (free - inside).flood(free);
    Ok(Maze { free, inner: free & inside })
}

impl Maze {
    /// The inner cells from which a command moves nobody.
    fn blocked(&self, command: Direction) -> Bitboard {
        self.inner - self.free.shift(command.opposite())
    }

    /// Where a command takes people who stand on inner `cells`.
    fn after(&self, cells: Bitboard, command: Direction) -> Bitboard {
        (cells.shift(command) & self.free) | (cells & self.blocked(command))
    }

    /// The inner cells from which a command leads into `cells`, which are free.
    fn before(&self, cells: Bitboard, command: Direction) -> Bitboard {
        (cells.shift(command.opposite()) & self.inner) | (cells & self.blocked(command))
    }
}

/// For each number of commands and each cell: the cells that so many can free together with it.
struct PairDatabase(Vec<[Bitboard; 64]>);

impl PairDatabase {
    fn new(maze: &Maze) -> Self {
        let exits = maze.free - maze.inner;
        let mut partners = [Bitboard::EMPTY; 64];
        exits.squares().for_each(|exit| partners[exit] = exits);
        let mut levels = vec![partners];
        // Any pair can be freed, first one and then the other, so this ends.
        while maze.inner.squares().any(|cell| partners[cell] != maze.free) {
            let fewer = partners;
            // Somebody on an exit goes with all who can be freed alone.
            let mut alone = exits;
            for cell in maze.inner.squares() {
                let mut with = Bitboard::EMPTY;
                for command in COMMANDS {
                    for to in maze.after(cell.alone(), command).squares() {
                        with |= maze.before(fewer[to], command);
                    }
                }
                if with.contains(cell) {
                    partners[cell] = with | exits;
                    alone |= cell.alone();
                }
            }
            exits.squares().for_each(|exit| partners[exit] = alone);
            levels.push(partners);
        }
        PairDatabase(levels)
    }

    /// The number of commands that the worst pair of `cells` needs.
    fn least_commands(&self, cells: Bitboard) -> u32 {
        let mut commands = 0;
        for cell in cells.squares() {
            while !(cells - self.0[commands][cell]).is_empty() {
                commands += 1;
            }
        }
        commands as u32
    }
}

fn solve(maze: &Maze, search: &mut IdaStar<Bitboard, HashedTable<Bitboard>>) -> Vec<Direction> {
    let pairs = PairDatabase::new(maze);
    let still_inside = |cells, command| maze.after(cells, command) & maze.inner;
    let path = search.path(
        [maze.inner],
        |cells, next| COMMANDS.into_iter().for_each(|to| next.push(still_inside(cells, to), 1)),
        |cells| Some(pairs.least_commands(cells)),
        Bitboard::is_empty,
    );
    let command = |pair: &[Bitboard]| {
        COMMANDS.into_iter().find(|&command| still_inside(pair[0], command) == pair[1])
    };
    path.iter().flat_map(|path| path.states.windows(2)).filter_map(command).collect()
}

fn main() {
    let mut search = IdaStar::new(HashedTable::capped(MOST_SETS), u32::MAX);
    run(Cases::UntilEnd, |input, output| {
        let commands = solve(&parse(input)?, &mut search);
        if output.cases_done() > 0 {
            output.line("");
        }
        for command in commands {
            output.line(NAMES[command as usize]);
        }
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
