//! The prison as a graph of the cells that matter.

use gridkit::grid::{Cell, Grid, UNREACHABLE};

use crate::keys::{Keys, Tile, MISSING_KEY};
use crate::Prison;

pub const START: u16 = 0;
pub const EXIT: u16 = 1;

/// A shortest walk to a landmark that passes no door on the way.
#[derive(Clone, Copy)]
pub struct Walk {
    pub to: u16,
    pub tile: Tile,
    pub steps: u32,
}

/// The start, the exit, the keys and the doors.
pub struct Landmarks {
    pub cells: Vec<Cell>,
    pub tiles: Grid<Tile>,
}

impl Landmarks {
    pub fn new(prison: &Prison, keys: &Keys) -> Self {
        let tiles = prison.map.map(|mark| keys.tile(mark));
        let matters = |&cell: &Cell| (tiles[cell].needs | tiles[cell].gives) & !MISSING_KEY != 0;
        let cells = [prison.start, prison.exit].into_iter().chain(tiles.cells().filter(matters));
        Landmarks { cells: cells.collect(), tiles }
    }

    pub fn walks_from(&self, from: u16) -> Vec<Walk> {
        let from = self.cells[usize::from(from)];
        let mut is_floor = self.tiles.map(|tile| tile.needs == 0);
        is_floor[from] = true;
        let steps = is_floor.distances([from], |is_floor| is_floor);
        let walk = |(&cell, to): (&Cell, u16)| {
            let beside = steps.neighbours(cell).map(|cell| steps[cell]);
            let nearest = beside.into_iter().min().filter(|&steps| steps != UNREACHABLE)?;
            Some(Walk { to, tile: self.tiles[cell], steps: nearest + 1 })
        };
        self.cells.iter().zip(START..).skip(1).filter_map(walk).collect()
    }
}
