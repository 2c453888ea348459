//! HDU 2691: 2-Dimensional Rubik's Cube
//!
//! Print the fewest quarter turns of any of the six faces that change one 2 x 2 x 2 cube into
//! another, sticker for sticker. Rotating the whole cube is not free.
//!
//! State: the cube as an observer sees it who holds on to one corner, and the set of attitudes, out
//! of 24, that the room may have for that observer. Corners are named after their places in the
//! target, so every case has the same goal: a solved cube in an upright room.
//!
//! Exact: to the observer, a turn of a face away from the held corner looks the same as the
//! matching turn of the opposite face, except that the latter takes the room with it. So a sequence
//! of d of the observer's 6 turns stands for 2^d real ones, and the set holds all their outcomes.
//! IDA* tries every such sequence. Its estimate ignores the room: it is a table of the held cube's
//! distances up to 6, rounded up to the cube's parity beyond it.
//!
//! Cost: a table of 11,913 cubes, then up to 6^(d - 6) cubes for a case of d turns, where d is at
//! most 14. Capacity: any number of cases.

use gridkit::io::{run, Cases, Input, Result};
use gridkit::pack::ones;
use gridkit::puzzles::cube::{Cube, Net, Turn};
use gridkit::search::{Bfs, GoalTable, IdaStar, Steps, WeightedSteps};
use gridkit::store::{HashedSet, HashedTable, NoStore};

const RADIUS: u32 = 6;
const ATTITUDE_COUNT: usize = 24;
const UPRIGHT: Attitudes = 1;

/// A set, with a bit for each of the [`Room`]'s attitudes.
type Attitudes = u32;

#[derive(Clone, Copy)]
struct View {
    cube: Cube,
    is_odd: bool,
    room: Attitudes,
}

fn parse_net(input: &mut Input) -> Result<Net> {
    let mut stickers = [0; 24];
    for sticker in &mut stickers {
        *sticker = input.character("WYROGB")?;
    }
    Ok(Net::new(stickers))
}

fn parse(input: &mut Input) -> Result<Cube> {
    parse_net(input)?.position_towards(&parse_net(input)?, input)
}

/// The attitudes of the room, numbered from the upright one.
struct Room {
    /// For each attitude, what becomes of it if the room goes with each of [`Turn::HELD`].
    carried: Vec<[Attitudes; 6]>,
}

/// All rotations of `cube`. Their order is the same for every cube, and numbers the attitudes.
fn rotations(cube: Cube) -> Vec<Cube> {
    let mut bfs = Bfs::new(HashedSet::new(ATTITUDE_COUNT));
    bfs.explore([cube], |cube, next| {
        Turn::HELD.into_iter().for_each(|turn| next.push(cube.rotated(turn)))
    });
    bfs.reached().to_vec()
}

impl Room {
    fn new() -> Self {
        let attitudes = rotations(Cube::SOLVED);
        let bit = |to: Cube| attitudes.iter().position(|&cube| cube == to).map_or(0, |at| 1 << at);
        let carried = attitudes.iter().map(|from| Turn::HELD.map(|turn| bit(from.rotated(turn))));
        Room { carried: carried.collect() }
    }

    fn turns(&self, view: View, next: &mut impl WeightedSteps<View>) {
        let rooms = ones(view.room).fold([view.room; 6], |rooms, attitude| {
            std::array::from_fn(|turn| rooms[turn] | self.carried[attitude][turn])
        });
        for (cube, room) in view.cube.neighbours().into_iter().zip(rooms) {
            next.push(View { cube, is_odd: !view.is_odd, room }, 1);
        }
    }
}

fn solve(start: Cube, room: &Room, table: &GoalTable<HashedTable<Cube>>) -> Option<u32> {
    let (attitude, cube) = (0..).zip(rotations(start)).find(|(_, cube)| cube.is_held())?;
    IdaStar::new(NoStore, u32::MAX).distance(
        [View { cube, is_odd: cube.is_odd(), room: 1 << attitude }],
        |view, next| room.turns(view, next),
        |view| Some(table.estimate_with_parity(view.cube, view.is_odd)),
        |view| view.cube == Cube::SOLVED && view.room & UPRIGHT != 0,
    )
}

fn main() {
    let (room, table) = (Room::new(), Cube::goal_table(RADIUS));
    run(Cases::Counted, |input, output| {
        output.line_or(solve(parse(input)?, &room, &table), "");
        Ok(())
    });
}
