//! POJ 3322: Bloxorz I
//!
//! A 1 x 1 x 2 box tips over its edges on a floor with void cells `#`, and fragile cells `E` on
//! which it may lie but not stand. Print the fewest moves from `X` to standing on `O`.
//!
//! State: a cell and one of three poses. The floor is cut into patches of 8 x 8 cells, and three
//! bitboards, one for each pose, hold any set of states in a patch.
//!
//! Exact: BFS over all states, with no pruning. The frontier is the list of the patches that it
//! touches, so a wide one moves many states at a time, and a thin one in a long corridor pays only
//! for its few patches.
//!
//! Cost: about a dozen visits to each of 4000 patches; at worst one for each of 750,000 states.
//! Capacity: 1000 x 1000 cells.

mod floor;
mod poses;

use std::ops::{BitAnd, BitOr, BitXor};

use gridkit::grid::{Cell, Direction, Grid};
use gridkit::io::{run, Cases};

use floor::{Floor, Group};
use poses::Poses;

#[derive(Clone, Copy)]
struct Patch {
    /// The legal positions that the search has yet to reach.
    unseen: Poses,
    /// Those that belong to the next layer.
    arrived: Poses,
}

struct Search {
    patches: Grid<Patch>,
    /// The patches in which something has arrived.
    touched: Vec<Cell>,
}

impl Search {
    #[inline(always)]
    fn offer(&mut self, cell: Cell, poses: Poses) {
        let patch = &mut self.patches[cell];
        let new = poses.merge(patch.unseen, u64::bitand);
        if !new.is_empty() {
            if patch.arrived.is_empty() {
                self.touched.push(cell);
            }
            patch.unseen = patch.unseen.merge(new, u64::bitxor);
            patch.arrived = patch.arrived.merge(new, u64::bitor);
        }
    }

    /// Offers what a roll carries into the next patch, and gives the rest.
    #[inline(always)]
    fn roll(&mut self, group: Group, direction: Direction) -> Poses {
        let moved = group.poses.roll(direction);
        self.offer(self.patches.step(group.patch, direction), moved.beyond);
        moved.inside
    }

    fn expand(&mut self, group: Group) {
        let north = self.roll(group, Direction::North);
        let east = self.roll(group, Direction::East);
        let south = self.roll(group, Direction::South);
        let west = self.roll(group, Direction::West);
        let inside =
            [east, south, west].iter().fold(north, |all, &more| all.merge(more, u64::bitor));
        self.offer(group.patch, inside);
    }
}

fn solve(floor: &Floor) -> Option<u32> {
    let patches = floor.resting_places(|unseen| Patch { unseen, arrived: Poses::default() });
    let mut search = Search { patches, touched: Vec::new() };
    search.offer(floor.start.patch, floor.start.poses);
    let (mut layer, mut moves) = (Vec::new(), 0);
    while search.patches[floor.target.patch].unseen.standing & floor.target.poses.standing != 0 {
        let take =
            |patch| Group { patch, poses: std::mem::take(&mut search.patches[patch].arrived) };
        layer.clear();
        layer.extend(search.touched.drain(..).map(take));
        if layer.is_empty() {
            return None;
        }
        layer.iter().for_each(|&group| search.expand(group));
        moves += 1;
    }
    Some(moves)
}

fn main() {
    run(Cases::Until("0 0"), |input, output| {
        output.line_or(solve(&Floor::parse(input)?), "Impossible");
        Ok(())
    });
}
