//! HDU 1732: Push Box
//!
//! Sokoban with three boxes and three holes. Print the fewest steps, walks and pushes alike, that
//! put a box on every hole, or -1.
//!
//! State: the set of boxes and the player's square. States that share their boxes are kept as one
//! bitboard of players, and take a step together. A bitboard has a bit for each square:
//!
//! ```text
//! column    0  1 ..  7
//! row 0     0  1 ..  7
//!  ..
//! row 7    56 57 .. 63
//! ```
//!
//! Exact: bidirectional BFS, by pushes from the start and by pulls from the goal, a whole layer at
//! a time. Pruning: a box stays off dead squares. Those are the squares through which it could not
//! pass from a box's start to a hole even if it were alone, and other boxes only hinder it.
//!
//! Cost: at most C(64, 3) = 41,664 sets of boxes, each in a few layers. Capacity: 8 x 8 cells.

mod visited;

use gridkit::bitboard::{Bitboard, Square};
use gridkit::grid::{Direction, Grid};
use gridkit::io::{run, Cases, Input, Result};

use visited::{Side, States, Visited};

struct Warehouse {
    floor: Bitboard,
    /// Where a box may be on its way to a hole. All other squares are dead.
    live: Bitboard,
    start: States,
    goal: States,
}

fn parse(input: &mut Input) -> Result<Warehouse> {
    let height = input.number("the number of rows", 1..=8)?;
    let width = input.number("the number of columns", 1..=8)?;
    let map = Grid::read(input, height, width, ".#X*@", b'#')?;
    map.find_one(b'X', input)?;
    map.find_exactly::<3>(b'*', input)?;
    map.find_exactly::<3>(b'@', input)?;

    let marked = |wanted: u8| Bitboard::of(&map, |mark| mark == wanted);
    let (boxes, holes) = (marked(b'*'), marked(b'@'));
    let floor = Bitboard::rectangle(height, width) - marked(b'#');
    // The last step of a best solution is a push, so it ends next to a hole.
    let goal = States { boxes: holes, players: (holes.with_neighbours() & floor) - holes };
    let start = States { boxes, players: marked(b'X') };
    Ok(Warehouse { floor, live: live_squares(floor, boxes, holes), start, goal })
}

/// The squares to which a lone box can be pushed from `pushed`, and also pulled from `pulled`.
fn live_squares(floor: Bitboard, mut pushed: Bitboard, mut pulled: Bitboard) -> Bitboard {
    loop {
        let before = [pushed, pulled];
        for direction in Direction::ALL {
            pushed |= (pushed & floor.shift(direction)).shift(direction) & floor;
            pulled |= pulled.shift(direction) & floor & floor.shift(direction.opposite());
        }
        if before == [pushed, pulled] {
            return pushed & pulled;
        }
    }
}

impl Warehouse {
    /// Offers the states one step after `states`, or one step before them.
    #[inline(always)]
    fn steps(&self, states: States, side: Side, mut offer: impl FnMut(States)) {
        let States { boxes, players } = states;
        offer(States { boxes, players: (players.with_neighbours() & self.floor) - boxes });
        // Written out, so that each direction is a constant.
        self.move_boxes(states, side, Direction::North, &mut offer);
        self.move_boxes(states, side, Direction::East, &mut offer);
        self.move_boxes(states, side, Direction::South, &mut offer);
        self.move_boxes(states, side, Direction::West, &mut offer);
    }

    /// Offers the pushes, or the pulls, of the boxes that are `ahead` of a player.
    #[inline(always)]
    fn move_boxes(
        &self,
        from: States,
        side: Side,
        ahead: Direction,
        offer: &mut impl FnMut(States),
    ) {
        let (free, back) = (self.floor - from.boxes, ahead.opposite());
        let movable = match side {
            Side::Forward => (free & self.live).shift(back),
            Side::Backward => (free.shift(ahead) & self.live).shift(ahead),
        };
        for old in (from.players.shift(ahead) & from.boxes & movable).squares().map(Square::alone) {
            let (new, players) = match side {
                Side::Forward => (old.shift(ahead), old),
                Side::Backward => (old.shift(back), old.shift(back).shift(back)),
            };
            offer(States { boxes: (from.boxes - old) | new, players });
        }
    }
}

fn solve(warehouse: &Warehouse, visited: &mut Visited) -> Option<u32> {
    visited.clear();
    visited.add(Side::Forward, warehouse.start);
    let mut forward = visited.take_layer();
    visited.add(Side::Backward, warehouse.goal);
    let (mut backward, mut steps, mut has_met) = (visited.take_layer(), 0, false);
    while !has_met {
        if forward.is_empty() || backward.is_empty() {
            return None;
        } else if forward.len() <= backward.len() {
            let mut offer = |next| has_met |= visited.add(Side::Forward, next);
            forward.iter().for_each(|&states| warehouse.steps(states, Side::Forward, &mut offer));
            forward = visited.take_layer();
        } else {
            let mut offer = |next| has_met |= visited.add(Side::Backward, next);
            backward.iter().for_each(|&states| warehouse.steps(states, Side::Backward, &mut offer));
            backward = visited.take_layer();
        }
        steps += 1;
    }
    Some(steps)
}

fn main() {
    let mut visited = Visited::new();
    run(Cases::UntilEnd, |input, output| {
        output.line_or(solve(&parse(input)?, &mut visited), "-1");
        Ok(())
    });
}

#[cfg(test)]
#[path = "../bounds_test.rs"]
mod bounds_test;
