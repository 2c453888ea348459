//! The cube's 24 orientations.

use gridkit::grid::Direction;
use gridkit::pack::Dense;
use gridkit::search::{Bfs, Steps};
use gridkit::store::{Costs, DenseTable};

/// The colours, with opposite faces next to each other.
pub const COLOURS: &str = "rcgmby";
/// The orientations that an even number of rolls leads to are half of all, and an odd number leads
/// to the others: a quarter turn is an odd permutation of the cube's four diagonals.
pub const HALF: usize = 12;

/// Three faces, as places in [`COLOURS`].
#[derive(Clone, Copy)]
struct Cube {
    top: usize,
    north: usize,
    east: usize,
}

impl Dense for Cube {
    fn index(self) -> usize {
        6 * self.top + self.north
    }
}

impl Cube {
    fn rolled(self, direction: Direction) -> Cube {
        let Cube { top, north, east } = self;
        let opposite = |face: usize| face ^ 1;
        match direction {
            Direction::North => Cube { top: opposite(north), north: top, east },
            Direction::East => Cube { top: opposite(east), north, east: top },
            Direction::South => Cube { top: north, north: opposite(top), east },
            Direction::West => Cube { top: east, north, east: opposite(top) },
        }
    }
}

#[derive(Clone, Copy)]
pub struct Orientation {
    pub top: u8,
    /// For each direction, the orientation of the other half that a roll turns into this one.
    pub before: [usize; 4],
}

/// The even half, beginning with the start, and the odd half.
pub fn orientations() -> [[Orientation; HALF]; 2] {
    let mut bfs = Bfs::new(DenseTable::<u8>::new(36));
    bfs.explore([Cube { top: 0, north: 2, east: 4 }], |cube: Cube, next| {
        Direction::ALL.into_iter().for_each(|direction| next.push(cube.rolled(direction)));
    });
    let mut halves = [Vec::new(), Vec::new()];
    let mut places = [0; 36];
    for &cube in bfs.reached() {
        let half = &mut halves[bfs.store().get(cube).map_or(0, |rolls| rolls as usize % 2)];
        places[cube.index()] = half.len();
        half.push(cube);
    }
    let describe = |cube: Cube| Orientation {
        top: COLOURS.as_bytes()[cube.top],
        before: Direction::ALL.map(|direction| places[cube.rolled(direction.opposite()).index()]),
    };
    halves.map(|half| std::array::from_fn(|place| describe(half[place])))
}
