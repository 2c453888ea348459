//! HDU 2821: Pusher
//!
//! A pusher runs in a straight line, over one empty cell at least, into a pile of blocks. One block
//! is destroyed and the rest move on a cell, perhaps off the board. Print a start, and moves that
//! clear the board.
//!
//! State: the pusher's cell and the height of each pile.
//!
//! Exact: beam search, a BFS that keeps only the best few positions of each layer. After a failure
//! it restarts with a wider beam and new random weights, and the piles that were left over weigh
//! more, so they go earlier. If a search that dropped nothing fails, there is no solution.
//!
//! Cost: exponential at worst; some thousands of positions on most boards of 100 pushes.
//! Capacity: 30 x 30 cells, and `RESTARTS` searches; then the board is refused.

mod position;

use gridkit::io::{run, Cases, Input, Result};
use position::{step, Board, Position, CELLS, CLEARED};

const WIDEST: usize = 2048;
const RESTARTS: i32 = 1000;
/// The pile and the direction of each push.
type Path = Vec<(u16, u8)>;
/// The positions of a layer, each with its path. Those past the layer's end are spare memory.
type Layer = Vec<(Position, Path)>;

fn parse(input: &mut Input) -> Result<(Board, Position)> {
    let width: usize = input.number("the number of columns", 1..=30)?;
    let height: usize = input.number("the number of rows", 1..=30)?;
    let (mut heights, mut to_edge) = ([0; CELLS], [0; CELLS]);
    for row in 1..=height {
        for (&mark, column) in input.row(width, ".abcdefghijklmnopqrstuvwxyz")?.iter().zip(1..) {
            heights[32 * row + column] = mark.saturating_sub(b'a' - 1).into();
            let steps = row.min(height + 1 - row).min(column).min(width + 1 - column);
            to_edge[32 * row + column] = steps as u16;
        }
    }
    Ok((Board { to_edge, weights: [0; CELLS] }, Position::new(heights)))
}

/// Gives `next` each legal push, and takes the pusher out of the bitmasks to make ready for them.
fn pushes(board: &Board, position: &mut Position, next: &mut Vec<(usize, usize)>) {
    if position.pusher > 0 {
        position.toggle(position.pusher);
        return next.extend((0..4).filter_map(|way| Some((position.target(way)?, way))));
    }
    // The first push needs just two empty cells: a longer run-up passes over them.
    let is_empty = |cell: usize| board.to_edge[cell] > 0 && position.heights[cell] == 0;
    for pile in (0..CELLS).filter(|&cell| position.heights[cell] > 0) {
        let has_room = |&way: &usize| [-1, -2].iter().all(|&back| is_empty(step(pile, way, back)));
        next.extend((0..4).filter(has_room).map(|way| (pile, way)));
    }
}

/// Searches from `layer[0]`. A failure leaves the best position of the last layer there, and tells
/// whether any position was dropped.
fn beam(board: &Board, width: usize, [layer, next]: &mut [Layer; 2]) -> (Option<Path>, bool) {
    let (mut size, mut has_dropped, mut legal, mut children) = (1, false, Vec::new(), Vec::new());
    loop {
        for (parent, (position, path)) in layer[..size].iter_mut().enumerate() {
            pushes(board, position, &mut legal);
            for (pile, way) in legal.drain(..) {
                let Some(score) = position.try_push(board, pile, way) else { continue };
                if score == CLEARED {
                    return (Some([&path[..], &[(pile as u16, way as u8)]].concat()), false);
                }
                // A sort key. Bits: 63..32 score | 31..16 pile | 15..2 parent | 1..0 way
                children.push(i64::from(score) << 32 | (pile << 16 | parent << 2 | way) as i64);
            }
        }
        if children.is_empty() {
            return (layer[0].0.heights.iter().all(|&pile| pile == 0).then(Path::new), has_dropped);
        }
        children.sort_unstable();
        let mut kept = [0u8; CELLS];
        size = 0;
        for child in children.drain(..).map(|child| child as u32 as usize) {
            let (pile, parent, way) = (child >> 16, &layer[child >> 2 & 0x3fff], child & 3);
            // For variety, only a few positions may have the pusher on the same cell.
            if size == width || usize::from(kept[pile]) > 1 + width / 24 {
                has_dropped = true;
                continue;
            }
            next.resize_with(next.len().max(size + 1), || parent.clone());
            next[size].0 = parent.0;
            next[size].0.push(board, pile, way);
            next[size].1.clone_from(&parent.1);
            next[size].1.push((pile as u16, way as u8));
            // Equal positions have equal scores, so the sort tends to make them neighbours.
            let is_new = size == 0 || next[size].0 != next[size - 1].0;
            (size, kept[pile]) = (size + usize::from(is_new), kept[pile] + u8::from(is_new));
        }
        std::mem::swap(layer, next);
    }
}

fn solve((mut board, start): (Board, Position), layers: &mut [Layer; 2]) -> Option<Path> {
    let (mut width, mut random, mut left_over) = (4, 1u32, [0; CELLS]);
    for restart in 0..RESTARTS {
        for (weight, extra) in board.weights.iter_mut().zip(left_over) {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *weight = extra * (restart % 3) - 200 + (random >> (27 - restart % 5)) as i32;
        }
        layers[0][0] = (start, Path::new());
        if let (path, false) = beam(&board, width, layers) {
            return path;
        }
        for (extra, height) in left_over.iter_mut().zip(layers[0][0].0.heights) {
            *extra += if height > 0 { 200 } else { 0 } - *extra / 10;
        }
        width = WIDEST.min(width + width / 3);
    }
    None
}

fn main() {
    let mut layers = [(); 2].map(|()| vec![(Position::new([0; CELLS]), Path::new())]);
    run(Cases::UntilEnd, |input, output| {
        let path = solve(parse(input)?, &mut layers);
        let path = path.ok_or_else(|| input.error("a board that can be cleared", "no way"))?;
        // On an empty board, start in the corner.
        let from = path.first().map_or(33, |&(pile, way)| step(pile.into(), way.into(), -2));
        let letters: Vec<u8> = path.iter().map(|&(_, way)| b"URDL"[usize::from(way)]).collect();
        output.line(from / 32 - 1).line(from % 32 - 1).line(letters);
        Ok(())
    });
}
