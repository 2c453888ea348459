//! HDU 3900: Unblock Me
//!
//! Breadth-first search over a state that is packed into bit fields. README.md has the lesson.
//!
//! State: each block's offset, which is how far it is from the left or top end of its line. The
//! line and the length never change, so they are not part of the state.
//!
//! ```text
//! bit   .. | 8 7 6   | 5 4 3   | 2 1 0
//!       .. | block 2 | block 1 | block 0        18 blocks take 54 bits
//! ```

use gridkit::prelude::*;

const SIDE: usize = 6;
const EXIT_ROW: usize = 2;

type State = u64;
/// A set of cells, as a bitmask. Bit `row * SIDE + column` stands for a cell.
type Cells = u64;

struct Block {
    /// The cells of its row or column, from the left or the top.
    line: [Cells; SIDE],
    length: usize,
}

struct Puzzle {
    blocks: Vec<Block>,
    red: usize,
    start: State,
}

fn offset(state: State, block: usize) -> usize {
    ((state >> (3 * block)) & 7) as usize
}

fn with_offset(state: State, block: usize, offset: usize) -> State {
    (state & !(7 << (3 * block))) | ((offset as State) << (3 * block))
}

fn occupied(blocks: &[Block], state: State) -> Cells {
    let mut cells = 0;
    for (index, block) in blocks.iter().enumerate() {
        for part in 0..block.length {
            cells |= block.line[offset(state, index) + part];
        }
    }
    cells
}

fn parse(input: &mut Input) -> Result<Puzzle> {
    let count = input.number("the number of blocks", 1..=SIDE * SIDE / 2)?;
    let (mut blocks, mut start, mut area) = (Vec::new(), 0, 0);
    // Of the blocks along the exit's row, only the rightmost can leave.
    let mut rightmost = None;
    for index in 0..count {
        input.number("the block's index", index..=index)?;
        let mut corners = [0; 4];
        input.numbers("a coordinate", 0..=SIDE - 1, &mut corners)?;
        let [left, top, right, bottom] = corners;
        let is_bar = (top == bottom && left < right) || (left == right && top < bottom);
        input.require(is_bar, "a bar from its top left to its bottom right", "another shape")?;
        let cell = |place| if top == bottom { top * SIDE + place } else { place * SIDE + left };
        let length = (right - left) + (bottom - top) + 1;
        blocks.push(Block { line: std::array::from_fn(|place| 1 << cell(place)), length });
        start = with_offset(start, index, if top == bottom { left } else { top });
        area += length as u32;
        let is_free = occupied(&blocks, start).count_ones() == area;
        input.require(is_free, "a block on free squares", "an overlap")?;
        if top == EXIT_ROW && bottom == EXIT_ROW {
            rightmost = rightmost.max(Some((right, index)));
        }
    }
    let red = input.number("the red block's index", 0..=count - 1)?;
    let faces_exit = rightmost.is_some_and(|(_, index)| index == red);
    input.require(faces_exit, "a red block that faces the exit", "another")?;
    Ok(Puzzle { blocks, red, start })
}

fn moves(blocks: &[Block], state: State, next: &mut Vec<State>) {
    let occupied = occupied(blocks, state);
    for (index, block) in blocks.iter().enumerate() {
        // Left or up, and then right or down. Each place on the way is one step from `state`.
        let mut to = offset(state, index);
        while to > 0 && occupied & block.line[to - 1] == 0 {
            to -= 1;
            next.push(with_offset(state, index, to));
        }
        to = offset(state, index);
        while to + block.length < SIDE && occupied & block.line[to + block.length] == 0 {
            to += 1;
            next.push(with_offset(state, index, to));
        }
    }
}

fn is_way_clear(puzzle: &Puzzle, state: State) -> bool {
    let (red, occupied) = (&puzzle.blocks[puzzle.red], occupied(&puzzle.blocks, state));
    let ahead = offset(state, puzzle.red) + red.length;
    red.line[ahead..].iter().all(|cell| occupied & cell == 0)
}

fn main() {
    run(Cases::UntilEnd, |input, output| {
        let puzzle = parse(input)?;
        let path = bfs(
            puzzle.start,
            |&state, next| moves(&puzzle.blocks, state, next),
            |&state| is_way_clear(&puzzle, state),
        );
        let path = path.ok_or_else(|| input.error("a board with a solution", "none"))?;
        // The slide through the exit is one more step.
        output.line(path.cost + 1);
        Ok(())
    });
}
