//! HDU 2605: Snake
//!
//! A snake must eat up to seven beans between walls. A bean may be locked, and then its cell is
//! closed until its key bean is eaten. Print the fewest steps that eat them all, or -1.
//!
//! State: the head's cell, the bitmask of eaten beans, and the body's shape. The states that differ
//! only in shape form one node. It keeps its shapes as a bitset, and they take each step together.
//!
//! ```text
//! eaten    bit b is bean b + 1                   0000101 is beans 1 and 3
//! shapes   bit s of word w is shape 64 w + s     shape 0 is that of the first snake
//! ```
//!
//! Exact: A*. The heuristic is the shortest tour of a head that has no body and may cross locked
//! beans, but eats each after its key. It is admissible, and a step changes it by at most 1, so a
//! state is first expanded with its fewest steps. If A* takes long, a DFS checks if a tour exists.
//!
//! Cost: at worst 400 cells x 128 bitmasks x 437 shapes, each expanded once, and 240 bytes a node.
//! Capacity: 24 x 24 cells, a snake of 8 and 7 beans.

mod garden;

use garden::{Garden, Heuristic, FAR, MAX_BEANS};
use gridkit::grid::Cell;
use gridkit::io::{run, Cases};
use gridkit::pack::{ones, Dense};
use gridkit::prelude::FxHashMap;
use gridkit::search::Buckets;

/// After so many expansions there may be no tour at all, which the DFS finds out sooner.
const PATIENCE: u32 = 1500;
/// As many as the statement allows. They are reserved at once, since a growing `Vec` needs room twice.
const USUAL_NODES: usize = (20 * 20) << MAX_BEANS;

/// The words of a bitset: enough for the 437 shapes of the longest snake.
const WORDS: usize = 7;

struct Node {
    head: Cell,
    eaten: u8,
    /// The heuristic.
    h: u32,
    expanded: [u64; WORDS],
    /// The shapes in the queue, by their steps modulo 3. A step raises steps plus heuristic by at
    /// most 2, so a node never waits with more than three numbers of steps, all in a row.
    waiting: [[u64; WORDS]; 3],
}

/// Whether all beans can be eaten, in any number of steps. Eating never closes a cell, so a set of
/// eaten beans dominates its subsets. A DFS meets large sets early, and so prunes most others.
fn can_finish(garden: &Garden) -> bool {
    let subsets = |eaten: u8| ones(eaten).fold(1u128, |sets, bean| sets | sets << (1 << bean));
    let subsets: Vec<u128> = (0..=garden.all_beans).map(subsets).collect();
    // For each head and shape, bit `eaten` is set once that state is dominated.
    let mut dominated = vec![0u128; garden.tiles.index_count() * garden.turns.len()];
    let mut stack = vec![(garden.head, 0, 0)];
    while let Some((head, shape, eaten)) = stack.pop() {
        if eaten == garden.all_beans {
            return true;
        }
        for (way, head, eaten) in garden.steps(head, eaten) {
            let Some(shape) = garden.turns[usize::from(shape)][way] else { continue };
            let sets = &mut dominated[head.index() * garden.turns.len() + usize::from(shape)];
            if *sets >> eaten & 1 == 0 {
                *sets |= subsets[usize::from(eaten)];
                stack.push((head, shape, eaten));
            }
        }
    }
    false
}

/// Where each head and bitmask is in the list of nodes.
type Places = FxHashMap<(Cell, u8), u32>;

fn solve(garden: &Garden, nodes: &mut Vec<Node>, places: &mut Places) -> Option<u32> {
    let heuristic = Heuristic::new(garden);
    let at_least = Some(heuristic.get(garden.head, 0)).filter(|&steps| steps < FAR)?;
    let (expanded, waiting) = ([0; WORDS], [[0; WORDS]; 3]);
    let new_node =
        |head, eaten| Node { head, eaten, h: heuristic.get(head, eaten), expanded, waiting };
    nodes.clear();
    places.clear();
    places.insert((garden.head, 0), 0);
    nodes.push(new_node(garden.head, 0));
    nodes[0].waiting[0][0] = 1;
    let (mut queue, mut expansions) = (Buckets::default(), 0);
    queue.push(0, (0, 0));
    while let Some((place, steps)) = queue.pop() {
        let node = &mut nodes[place as usize];
        if node.eaten == garden.all_beans {
            return Some(steps);
        }
        expansions += 1;
        if expansions == PATIENCE && !can_finish(garden) {
            return None;
        }
        let waiting = std::mem::replace(&mut node.waiting[steps as usize % 3], [0; WORDS]);
        let mut turned = [[0u64; WORDS]; 4]; // For each direction, the shapes after that step.
        for (word, shapes) in waiting.into_iter().enumerate() {
            let new = shapes & !node.expanded[word];
            node.expanded[word] |= new;
            for turns in ones(new).map(|bit| garden.turns[64 * word + bit]) {
                for (set, shape) in turned.iter_mut().zip(turns) {
                    shape.into_iter().for_each(|to| set[usize::from(to / 64)] |= 1 << (to % 64));
                }
            }
        }
        for (way, head, eaten) in garden.steps(node.head, node.eaten) {
            let place = places.entry((head, eaten)).or_insert(nodes.len() as u32);
            if *place as usize == nodes.len() {
                nodes.push(new_node(head, eaten));
            }
            let (node, steps) = (&mut nodes[*place as usize], steps + 1);
            let waiting = &mut node.waiting[steps as usize % 3];
            let was_empty = waiting.iter().all(|&word| word == 0);
            (0..WORDS).for_each(|word| waiting[word] |= turned[way][word] & !node.expanded[word]);
            if was_empty && waiting.iter().any(|&word| word != 0) {
                // On equal sums fewer steps go first, so that more shapes of a node move together.
                let excess = steps + node.h - at_least;
                queue.push(excess << 8 | steps.min(255), (*place, steps));
            }
        }
    }
    None
}

fn main() {
    let (mut nodes, mut places) = (Vec::with_capacity(USUAL_NODES), Places::default());
    run(Cases::Counted, |input, output| {
        output.line_or(solve(&Garden::parse(input)?, &mut nodes, &mut places), "-1");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
