//! HDU 3900: Unblock Me
//!
//! Rush Hour on a 6 x 6 board: a step slides one block any distance along its own line. Print the
//! fewest steps that take the red block out through the east end of the third row.
//!
//! State: a bitmask of 60 joints, which line.rs draws. A few shifts find the slides of all blocks
//! at once. The red block needs no mark: it is the last one along its row.
//!
//! Exact: BFS until the red block's way is clear. Pruning: two slides that cross no common square
//! commute, so they are tried only in the order of their lines, rows first. Of the slides that end
//! a shortest path to a board, the one in the last line is never pruned: the slide before it would
//! be in a later line, and could end such a path too. Also, a block stops only where it leaves
//! the most room, which range.rs explains.
//!
//! Cost: the boards nearer than the answer, usually thousands, with about three slides tried on
//! each. Capacity: any blocks that fit the board.

mod line;
mod range;

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;

use line::{pattern, Tables, ALL, FIRST_JOINTS, JOINTS, SIDE};
use range::{useful_stops, Block};

const EXIT_ROW: usize = 2;
/// So many boards are expanded before their successors are looked up, so that cache misses overlap.
const BATCH: usize = 128;

/// A board's joints, and the joints of which the next slide must cross one.
type State = (u64, u64);

struct Board {
    joints: u64,
    useful_stops: [u64; 2],
}

fn parse(input: &mut Input) -> Result<Board> {
    let count = input.number("the number of blocks", 1..=SIDE * SIDE / 2)?;
    let (mut blocks, mut joints, mut filled) = (Vec::new(), 0, 0);
    for index in 0..count {
        input.number("the block's index", index..=index)?;
        let mut corners = [0; 4];
        input.numbers("a coordinate", 0..=SIDE - 1, &mut corners)?;
        let [left, top, right, bottom] = corners;
        let is_bar = (top == bottom && left < right) || (left == right && top < bottom);
        input.require(is_bar, "a bar from its top left to its bottom right", "another shape")?;
        let (line, start) = if top == bottom { (top, left) } else { (SIDE + left, top) };
        let block = Block { line, start, length: right - left + bottom - top + 1 };
        let squares: u64 = (start..start + block.length).map(|place| block.square(place)).sum();
        input.require(squares & filled == 0, "a block on free squares", "an overlap")?;
        filled |= squares;
        joints |= ((1 << (block.length - 1)) - 1) << (line * JOINTS + start);
        blocks.push(block);
    }
    let red = input.number("the red block's index", 0..=count - 1)?;
    let faces_exit = blocks[red].line == EXIT_ROW
        && pattern(joints, EXIT_ROW) >> (blocks[red].start + blocks[red].length) == 0;
    input.require(faces_exit, "a red block that faces the exit", "another")?;
    Ok(Board { joints, useful_stops: useful_stops(&blocks, red) })
}

/// The joints at which the front of a block can stop, as it slides by `ahead` over `free` joints.
fn stops((joints, allowed): State, free: u64, ahead: fn(u64) -> u64, back: fn(u64) -> u64) -> u64 {
    // The joint just before another block would tie the two together.
    let open = free & !back(joints);
    let all = (1..JOINTS).fold(0, |stops, _| ahead(stops | joints) & open);
    (2..JOINTS).fold(all & allowed, |stops, _| stops | ahead(stops) & open)
}

/// Adds a board to a hash set with linear probing, in which 0 is an empty slot. Tells if it is new.
fn insert(slots: &mut [u64], joints: u64) -> bool {
    let hash = joints.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut at = (hash >> (64 - slots.len().trailing_zeros())) as usize;
    // The minimum is 0 for an empty slot and for this board, so both take the same branch.
    while slots[at].min(slots[at] ^ joints) != 0 {
        at = (at + 1) & (slots.len() - 1);
    }
    std::mem::replace(&mut slots[at], joints) == 0
}

/// Removes the boards that were seen before from `queue[from..]`.
fn keep_new(queue: &mut Vec<State>, from: usize, slots: &mut Vec<u64>) {
    if slots.len() < 2 * queue.len() {
        slots.clear();
        slots.resize((4 * queue.len()).next_power_of_two().max(1 << 12), 0);
        queue[..from].iter().for_each(|&(joints, _)| _ = insert(slots, joints));
    }
    // Whether a board is new is hard to predict, so it is written and then maybe kept.
    let (states, slots, mut kept) = (&mut queue[from..], &mut slots[..], 0);
    for at in 0..states.len() {
        let state = states[at];
        states[kept] = state;
        kept += usize::from(insert(slots, state.0));
    }
    queue.truncate(from + kept);
}

fn solve(
    board: &Board,
    tables: &Tables,
    queue: &mut Vec<State>,
    slots: &mut Vec<u64>,
) -> Option<u32> {
    let forward = |joints: u64| joints << 1 & !FIRST_JOINTS;
    let backward = |joints: u64| (joints & !FIRST_JOINTS) >> 1;
    queue.clear();
    queue.push((board.joints, ALL));
    slots.clear();
    let (mut done, mut layer_end, mut steps) = (0, 0, 0);
    while done < queue.len() {
        if done == layer_end {
            (layer_end, steps) = (queue.len(), steps + 1);
        }
        let (batch, known) = (done..layer_end.min(done + BATCH), queue.len());
        done = batch.end;
        for at in batch {
            let state @ (joints, _) = queue[at];
            let blocked = tables.blocked(joints);
            // The highest bit is the red block's if nothing is blocked beyond it.
            if pattern(blocked, EXIT_ROW) < pattern(joints, EXIT_ROW) {
                return Some(steps);
            }
            let free = ALL & !blocked & !joints;
            let mut push = |stops: u64, way: usize| {
                for stop in ones(stops & board.useful_stops[way]) {
                    let slide = tables.slides[stop][pattern(joints, stop / JOINTS)][way];
                    queue.push((joints ^ slide.change, slide.allowed));
                }
            };
            push(stops(state, free, backward, forward), 0);
            push(stops(state, free, forward, backward), 1);
        }
        keep_new(queue, known, slots);
    }
    None
}

fn main() {
    let (tables, mut queue, mut slots) = (Tables::new(), Vec::new(), Vec::new());
    run(Cases::UntilEnd, |input, output| {
        let steps = solve(&parse(input)?, &tables, &mut queue, &mut slots);
        output.line(steps.ok_or_else(|| input.error("a board with a solution", "none"))?);
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
