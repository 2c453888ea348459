//! HDU 2259: Continuous Same Game (2)
//!
//! Beam search. README.md has the lesson. It finds a good game, not the best one, and that is
//! all that the checker asks for.
//!
//! State: the board, and the score so far. Evaluation function: the score, plus the points of all
//! the groups that are on the board now.

use std::cmp::Reverse;

use gridkit::prelude::*;

const MAX_SIDE: usize = 24;
const EMPTY: u8 = b'.';
/// The games in the beam have about this many cells in all, so a small board gets a wide beam.
const BEAM_CELLS: usize = 800;
const MOVES_TRIED: usize = 4;

#[derive(Clone, Copy)]
struct Group {
    /// Its first block in reading order.
    at: Cell,
    points: u32,
}

#[derive(Clone)]
struct Game {
    board: Grid<u8>,
    groups: Vec<Group>,
    moves: Vec<Point>,
    score: u32,
}

/// Flood fill: erases the group of the block at `at`, and gives its size.
fn erase_group(board: &mut Grid<u8>, at: Cell) -> u32 {
    let (colour, mut size) = (board[at], 1);
    board[at] = EMPTY;
    for next in board.neighbours(at) {
        if board[next] == colour {
            size += erase_group(board, next);
        }
    }
    size
}

/// The board after the blocks have fallen and the empty columns have closed up.
fn settle(board: &Grid<u8>) -> Grid<u8> {
    let mut settled = Grid::new(board.height(), board.width(), EMPTY, EMPTY);
    let (bottom, mut new_column) = (board.height() as i32 - 1, 0);
    for column in 0..board.width() as i32 {
        let mut new_row = bottom;
        for row in (0..bottom + 1).rev() {
            let block = board[Point::new(row, column)];
            if block != EMPTY {
                settled[Point::new(new_row, new_column)] = block;
                new_row -= 1;
            }
        }
        // An empty column takes no room.
        if new_row < bottom {
            new_column += 1;
        }
    }
    settled
}

/// The groups that can be removed, in reading order.
fn find_groups(board: &Grid<u8>) -> Vec<Group> {
    let (mut unvisited, mut groups) = (board.clone(), Vec::new());
    for at in board.cells() {
        if unvisited[at] != EMPTY {
            let size = erase_group(&mut unvisited, at);
            if size >= 2 {
                groups.push(Group { at, points: size * (size - 1) });
            }
        }
    }
    groups
}

fn play(mut game: Game, group: Group) -> Game {
    game.moves.push(game.board.point(group.at));
    game.score += group.points;
    erase_group(&mut game.board, group.at);
    game.board = settle(&game.board);
    game.groups = find_groups(&game.board);
    game
}

fn evaluate(game: &Game) -> u32 {
    game.score + game.groups.iter().map(|group| group.points).sum::<u32>()
}

fn good_game(board: Grid<u8>) -> Game {
    let width = BEAM_CELLS / (board.height() * board.width());
    let commonest = (b'1'..=b'7').max_by_key(|&colour| board.points_of(colour).count());
    let start = Game { groups: find_groups(&board), board, moves: Vec::new(), score: 0 };

    // The greedy game is the one to beat, so no board scores less. Ties go to the first group.
    let mut best = start.clone();
    while let Some(&largest) = best.groups.iter().min_by_key(|group| Reverse(group.points)) {
        best = play(best, largest);
    }

    let mut beam = vec![start];
    while !beam.is_empty() {
        let mut next = Vec::new();
        for mut game in beam {
            // The commonest colour goes last, so that its blocks have time to come together.
            game.groups.sort_by_key(|group| Some(game.board[group.at]) == commonest);
            for &group in game.groups.iter().take(MOVES_TRIED) {
                next.push(play(game.clone(), group));
            }
            if game.score > best.score {
                best = game;
            }
        }
        next.sort_by_key(|game| Reverse(evaluate(game)));
        // Games of equal value are often the same moves in another order. One of them is enough.
        next.dedup_by_key(|game| evaluate(game));
        next.truncate(width);
        beam = next;
    }
    best
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let height = input.number("the number of rows", 1..=MAX_SIDE)?;
        let width = input.number("the number of columns", 1..=MAX_SIDE)?;
        // The border is empty, so no step needs a bounds test.
        let game = good_game(Grid::read(input, height, width, "1234567", EMPTY)?);
        output.line(game.moves.len());
        for at in game.moves {
            output.spaced_line([at.row, at.column]);
        }
        Ok(())
    });
}
