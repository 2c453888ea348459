//! Distance maps and connected regions.

use super::{Cell, Grid};

/// What a distance map holds for a cell that no walk reaches.
pub const UNREACHABLE: u32 = u32::MAX;

/// The regions of a grid, numbered from 0 in the reading order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    /// For each open cell, the number of its region.
    pub labels: Grid<Option<u32>>,
    /// How many regions there are.
    pub count: u32,
}

impl<T: Copy> Grid<T> {
    /// For each cell, the fewest steps from any of `starts` through cells that `is_open` picks, or
    /// [`UNREACHABLE`]. Starts that are not open are ignored, and the border must not be open.
    ///
    /// ```
    /// use gridkit::grid::{Grid, UNREACHABLE};
    /// use gridkit::io::Input;
    ///
    /// let maze = Grid::read(&mut Input::from_text("S#.\n...\n"), 2, 3, "S.#", b'#')?;
    /// let steps = maze.distances(maze.find_all(b'S'), |mark| mark != b'#');
    /// assert_eq!(steps.row(0), [0, UNREACHABLE, 4]);
    /// # Ok::<(), gridkit::io::Error>(())
    /// ```
    ///
    /// # Complexity
    /// O(cells).
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        is_open: impl FnMut(T) -> bool,
    ) -> Grid<u32> {
        let mut flood = Flood::new(self.map(is_open));
        let mut steps = self.map(|_| UNREACHABLE);
        starts.into_iter().for_each(|start| flood.enter(start));
        flood.run(|cell, distance| steps[cell] = distance);
        steps
    }

    /// The regions that the cells which `is_open` picks form across their sides. The border must
    /// not be open.
    ///
    /// # Complexity
    /// O(cells).
    pub fn regions(&self, is_open: impl FnMut(T) -> bool) -> Regions {
        let mut flood = Flood::new(self.map(is_open));
        let mut regions = Regions { labels: self.map(|_| None), count: 0 };
        for first in self.cells() {
            if flood.is_unvisited[first] {
                flood.enter(first);
                flood.run(|cell, _| regions.labels[cell] = Some(regions.count));
                regions.count += 1;
            }
        }
        regions
    }
}

/// A breadth-first search over cells, in which a wall counts as visited.
struct Flood {
    is_unvisited: Grid<bool>,
    queue: Vec<Cell>,
    length: usize,
}

impl Flood {
    fn new(is_unvisited: Grid<bool>) -> Self {
        assert!(!is_unvisited.values()[0], "the border must not be open");
        Flood { queue: vec![Cell::default(); is_unvisited.index_count()], is_unvisited, length: 0 }
    }

    #[inline]
    fn enter(&mut self, cell: Cell) {
        // Whether a cell is new is hard to predict, so it is always written and then maybe kept.
        self.queue[self.length] = cell;
        self.length += usize::from(std::mem::take(&mut self.is_unvisited[cell]));
    }

    /// Reports the cells entered and all that they lead to, each with its distance.
    #[inline]
    fn run(&mut self, mut report: impl FnMut(Cell, u32)) {
        let (mut done, mut distance, mut layer_end) = (0, 0, self.length);
        while done < self.length {
            if done == layer_end {
                (distance, layer_end) = (distance + 1, self.length);
            }
            let cell = self.queue[done];
            report(cell, distance);
            for neighbour in self.is_unvisited.neighbours(cell) {
                self.enter(neighbour);
            }
            done += 1;
        }
        self.length = 0;
    }
}
