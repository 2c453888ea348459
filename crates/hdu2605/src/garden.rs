//! The board, and what entering a cell does to all sets of eaten beans at once.

use gridkit::grid::Grid;
use gridkit::pack::ones;
use gridkit::puzzles::snake::Snake;

pub const MAX_BEANS: usize = 7;

/// Sets of eaten beans: the set whose bitmask is `eaten` is bit number `eaten`.
pub type Sets = u128;

/// For each bean, the sets that hold it. No set holds the eighth, which a wall needs.
const HOLDING: [Sets; MAX_BEANS + 1] = {
    let (mut holding, mut bean) = ([0; MAX_BEANS + 1], 0);
    while bean < MAX_BEANS {
        let run = 1 << bean;
        holding[bean] = (Sets::MAX / ((1 << run) + 1)) << run;
        bean += 1;
    }
    holding
};

/// The sets that hold no bean outside `eaten`.
pub fn subsets(eaten: u8) -> Sets {
    ones(!eaten).fold(Sets::MAX, |sets, bean| sets & !HOLDING[bean])
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub beans: u8,
    /// The beans that must be eaten before the head may enter.
    pub needs: u8,
}

impl Tile {
    pub const FLOOR: Tile = Tile { beans: 0, needs: 0 };
    pub const WALL: Tile = Tile { beans: 0, needs: 1 << MAX_BEANS };

    /// What `sets` become on entering. Those for which the tile is closed are left out.
    pub fn enter(self, sets: Sets) -> Sets {
        let admitted = ones(self.needs).fold(sets, |sets, key| sets & HOLDING[key]);
        ones(self.beans).fold(admitted, |sets, bean| {
            sets & HOLDING[bean] | (sets & !HOLDING[bean]) << (1 << bean)
        })
    }
}

pub struct Garden {
    pub tiles: Grid<Tile>,
    pub snake: Snake,
    pub all_beans: u8,
}
