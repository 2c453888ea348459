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
//! frees a whole set frees any two of its cells, so a set fails if one of its pairs needs too many.
//!
//! Cost: exponential in the gap between the heuristic and the answer. The pairs take a few thousand
//! word operations. Capacity: 8 x 8 cells; any that are sealed off from the edge are ignored.

use gridkit::bitboard::Bitboard;
use gridkit::grid::{Direction, Grid};
use gridkit::io::{run, Cases, Input, Result};
use gridkit::store::Memo;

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

    /// Whether so many commands are enough for each pair of `cells`.
    fn allows(&self, cells: Bitboard, commands: usize) -> bool {
        let Some(partners) = self.0.get(commands) else { return true };
        cells.squares().all(|cell| (cells - partners[cell]).is_empty())
    }
}

struct Search<'a> {
    maze: &'a Maze,
    pairs: PairDatabase,
    /// For each set that has been searched, the most commands that were left.
    searched: Memo<Bitboard, usize>,
}

impl Search<'_> {
    /// The first way to free `cells` with the commands that are `left`, with its last command first.
    fn escape(&mut self, cells: Bitboard, left: usize) -> Option<Vec<Direction>> {
        if cells.is_empty() {
            return Some(Vec::new());
        } else if self.searched.get(&cells).unwrap_or(0) >= left {
            return None;
        }
        self.searched.insert(cells, left);
        for command in COMMANDS {
            let after = self.maze.after(cells, command) & self.maze.inner;
            if self.pairs.allows(after, left - 1) {
                if let Some(mut commands) = self.escape(after, left - 1) {
                    commands.push(command);
                    return Some(commands);
                }
            }
        }
        None
    }
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let maze = &parse(input)?;
        let pairs = PairDatabase::new(maze);
        let mut search = Search { maze, pairs, searched: Memo::capped(MOST_SETS) };
        let commands = (0..).find_map(|limit| search.escape(maze.inner, limit));
        if output.cases_done() > 0 {
            output.line("");
        }
        for command in commands.into_iter().flatten().rev() {
            output.line(NAMES[command as usize]);
        }
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
