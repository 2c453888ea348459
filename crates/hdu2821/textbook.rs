//! HDU 2821: Pusher
//!
//! Backtracking on one board: make a move, recurse, undo it. README.md has the lesson.
//!
//! State: the pusher's cell and the height of each pile. Every move destroys a block, so no state
//! comes twice on a path, and the search ends without a visited set.

use gridkit::prelude::*;

/// In the order of `Direction::ALL`.
const LETTERS: &[u8] = b"URDL";
/// The height of the border. It stops a run, so no step needs a bounds test.
const OUTSIDE: u32 = u32::MAX;

struct Game {
    /// 0 is an empty cell. Piles that join can be far higher than 26.
    heights: Grid<u32>,
    /// The sum of the heights.
    blocks: u32,
    moves: Vec<u8>,
}

fn parse(input: &mut Input) -> Result<Game> {
    let columns = input.number("the number of columns", 1..=30)?;
    let rows = input.number("the number of rows", 1..=30)?;
    let marks = Grid::read(input, rows, columns, ".abcdefghijklmnopqrstuvwxyz", b'#')?;
    let heights = marks.map(|mark| match mark {
        b'#' => OUTSIDE,
        b'.' => 0,
        _ => u32::from(mark - b'a') + 1,
    });
    let blocks = heights.cells().map(|cell| heights[cell]).sum();
    Ok(Game { heights, blocks, moves: Vec::new() })
}

/// The pile that a move hits, if the move is legal. A `Cell` is a place in the grid as one index.
fn target(heights: &Grid<u32>, pusher: Cell, direction: Direction) -> Option<Cell> {
    let neighbour = heights.step(pusher, direction);
    let mut at = neighbour;
    while heights[at] == 0 {
        at = heights.step(at, direction);
    }
    (at != neighbour && heights[at] != OUTSIDE).then_some(at)
}

/// Pushes `pile`, and tries to clear the board from there. On failure, `game` is as it was before.
fn search(game: &mut Game, pile: Cell, direction: Direction) -> bool {
    let (height, beyond) = (game.heights[pile], game.heights.step(pile, direction));
    // Blocks that leave the board are gone.
    let kept = if game.heights[beyond] == OUTSIDE { 0 } else { height - 1 };

    // Make the move.
    game.heights[pile] = 0;
    game.heights[beyond] += kept;
    game.blocks -= height - kept;
    game.moves.push(LETTERS[direction as usize]);
    if game.blocks == 0 {
        return true;
    }

    // Recurse. The pusher now stands where the pile stood.
    for turn in Direction::ALL {
        if let Some(next) = target(&game.heights, pile, turn) {
            if search(game, next, turn) {
                return true;
            }
        }
    }

    // Undo the move, in the opposite order.
    game.moves.pop();
    game.blocks += height - kept;
    game.heights[beyond] -= kept;
    game.heights[pile] = height;
    false
}

/// A start from which the board can be cleared. The moves are left in `game`.
fn solve(game: &mut Game) -> Option<Point> {
    if game.blocks == 0 {
        return Some(Point::new(0, 0));
    }
    for start in game.heights.cells() {
        for direction in Direction::ALL {
            let Some(pile) = target(&game.heights, start, direction) else { continue };
            // Pruning: a start further from the pile leads to the same state as one two steps away.
            let (from, to) = (game.heights.point(start), game.heights.point(pile));
            if game.heights[start] == 0 && from.manhattan(to) == 2 && search(game, pile, direction)
            {
                return Some(from);
            }
        }
    }
    None
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let mut game = parse(input)?;
        let Some(start) = solve(&mut game) else {
            return Err(input.error("a board that can be cleared", "one that cannot"));
        };
        output.line(start.row).line(start.column).line(game.moves);
        Ok(())
    });
}
