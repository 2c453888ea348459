//! HDU 4127: Flood-it!
//!
//! IDA* over sets of cells. README.md has the lesson.
//!
//! State: the flooded region. Heuristic: the number of colours left outside it. That is admissible,
//! because a move absorbs cells of only one colour.

use gridkit::prelude::*;

const MAX_SIDE: usize = 8;
const COLOURS: usize = 6;
const BORDER: usize = COLOURS;

/// A set of cells, as a bitmask: bit `8 * row + column` stands for a cell.
type Cells = u64;

/// Some joined cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Region {
    cells: Cells,
    /// The other cells that share a side with one of those.
    beside: Cells,
}

struct Board {
    of_colour: [Cells; COLOURS],
    /// For each cell, its patch: all that is joined to it through cells of its colour.
    patches: [Region; MAX_SIDE * MAX_SIDE],
}

fn number(at: Point) -> usize {
    at.row as usize * MAX_SIDE + at.column as usize
}

/// Flood fill: the patch that holds `start`.
fn patch(grid: &Grid<usize>, start: Point) -> Region {
    let mut patch = Region { cells: 1 << number(start), beside: 0 };
    let mut stack = vec![start];
    while let Some(at) = stack.pop() {
        for next in at.neighbours() {
            if grid[next] == BORDER || patch.cells & (1 << number(next)) != 0 {
                continue;
            }
            if grid[next] == grid[start] {
                patch.cells |= 1 << number(next);
                stack.push(next);
            } else {
                patch.beside |= 1 << number(next);
            }
        }
    }
    patch
}

fn parse(input: &mut Input) -> Result<Board> {
    let side = input.number("the size of the board", 1..=MAX_SIDE)?;
    let grid = Grid::read_numbers(input, side, side, "a colour", 0..=COLOURS - 1, BORDER)?;
    let mut board = Board { of_colour: [0; COLOURS], patches: [Region::default(); 64] };
    for at in grid.points() {
        board.of_colour[grid[at]] |= 1 << number(at);
        board.patches[number(at)] = patch(&grid, at);
    }
    Ok(board)
}

/// The flooded region after it absorbs the patches of one colour that are beside it.
fn play(board: &Board, mut flooded: Region, colour: usize) -> Region {
    // `ones` lists the bits that are set.
    for cell in ones(flooded.beside & board.of_colour[colour]) {
        flooded.cells |= board.patches[cell].cells;
        flooded.beside |= board.patches[cell].beside;
    }
    flooded.beside &= !flooded.cells;
    flooded
}

fn moves(board: &Board, flooded: Region, next: &mut Successors<Region>) {
    for colour in 0..COLOURS {
        // Pruning: a move that absorbs nothing would leave the state as it is.
        if flooded.beside & board.of_colour[colour] != 0 {
            next.push(play(board, flooded, colour), 1);
        }
    }
}

fn colours_left(board: &Board, flooded: Region) -> u32 {
    board.of_colour.iter().filter(|&&cells| cells & !flooded.cells != 0).count() as u32
}

fn main() {
    run(Cases::Until("0"), |input, output| {
        let board = parse(input)?;
        // The library's IDA* takes the start, the largest limit to try, and three lambdas: one that
        // lists the moves, the heuristic, and the test for the goal.
        let path = ida_star(
            board.patches[0],
            u32::MAX,
            |&flooded, next| moves(&board, flooded, next),
            |&flooded| colours_left(&board, flooded),
            |&flooded| flooded.beside == 0,
        );
        output.line(path.expect("every board can be flooded").cost);
        Ok(())
    });
}
