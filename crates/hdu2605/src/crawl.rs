//! A bit-parallel BFS over snakes, each with all its sets of eaten beans, and a feasibility DFS.

use gridkit::grid::{Cell, Direction, Grid};
use gridkit::pack::Dense;
use gridkit::puzzles::snake::Shape;
use gridkit::search::{Bfs, Steps};
use gridkit::store::DenseSet;

use crate::garden::{subsets, Garden, Sets};

/// A snake that the search has met.
struct Visit {
    head: Cell,
    shape: u16,
    seen: Sets,
    /// Its sets in the BFS frontier. A step changes the colour of the head's cell, as on a
    /// chessboard, so no snake is in two layers in a row and one field serves both.
    frontier: Sets,
}

struct Crawler {
    head: Cell,
    shape: u16,
    eaten: u8,
}

#[derive(Default)]
pub struct Crawl {
    /// For each shape, numbered from the first snake's, the shape after a step in each direction.
    turns: Vec<[Option<u16>; 4]>,
    /// For each cell and shape, how many visits there are up to its own, or 0 if it has none.
    places: Vec<u32>,
    visits: Vec<Visit>,
    layer: Vec<u32>,
    previous_layer: Vec<u32>,
    /// All sets that any snake has reached.
    reached: Sets,
}

fn number_shapes(first: Shape) -> Vec<[Option<u16>; 4]> {
    let mut bfs = Bfs::new(DenseSet::new(Shape::INDEX_COUNT));
    bfs.explore([first], |shape, next| {
        Direction::ALL.iter().filter_map(|&way| shape.after(way)).for_each(|to| next.push(to));
    });
    let mut numbers = vec![0; Shape::INDEX_COUNT];
    bfs.reached().iter().zip(0..).for_each(|(shape, number)| numbers[shape.index()] = number);
    let turns = |shape: &Shape| Direction::ALL.map(|way| Some(numbers[shape.after(way)?.index()]));
    bfs.reached().iter().map(turns).collect()
}

impl Crawl {
    /// Gets ready for searches in `garden`.
    pub fn enter(&mut self, garden: &Garden) {
        self.forget();
        self.turns = number_shapes(garden.snake.shape);
        let size = garden.tiles.index_count() * self.turns.len();
        if self.places.len() < size {
            self.places = vec![0; size];
        }
    }

    /// Begins a breadth-first search.
    pub fn start(&mut self, garden: &Garden) {
        self.forget();
        self.arrive(garden.snake.head, 0, 1);
    }

    /// Takes a step into the states that `unpruned` allows. False if none of them is new.
    pub fn advance(&mut self, garden: &Garden, unpruned: &Grid<Sets>) -> bool {
        std::mem::swap(&mut self.layer, &mut self.previous_layer);
        self.layer.clear();
        for index in 0..self.previous_layer.len() {
            let visit = &mut self.visits[self.previous_layer[index] as usize - 1];
            let sets = std::mem::take(&mut visit.frontier);
            let heads = garden.tiles.neighbours(visit.head);
            for (head, shape) in heads.into_iter().zip(self.turns[usize::from(visit.shape)]) {
                let Some(shape) = shape else { continue };
                let sets = garden.tiles[head].enter(sets) & unpruned[head];
                if sets != 0 {
                    self.arrive(head, shape, sets);
                }
            }
        }
        !self.layer.is_empty()
    }

    pub fn has_eaten(&self, beans: u8) -> bool {
        self.reached >> beans & 1 == 1
    }

    /// Whether all beans can be eaten in any number of steps. Eating never closes a cell, so a set
    /// dominates its subsets. A DFS meets large sets early, and so prunes most others.
    pub fn can_finish(&mut self, garden: &Garden) -> bool {
        self.forget();
        let mut stack = vec![Crawler { head: garden.snake.head, shape: 0, eaten: 0 }];
        while let Some(Crawler { head, shape, eaten }) = stack.pop() {
            if eaten == garden.all_beans {
                return true;
            }
            let heads = garden.tiles.neighbours(head);
            for (head, shape) in heads.into_iter().zip(self.turns[usize::from(shape)]) {
                let tile = garden.tiles[head];
                let Some(shape) = shape.filter(|_| tile.needs & !eaten == 0) else { continue };
                let (place, eaten) = (self.place(head, shape), eaten | tile.beans);
                let seen = &mut self.visits[place as usize - 1].seen;
                if *seen >> eaten & 1 == 0 {
                    *seen |= subsets(eaten);
                    stack.push(Crawler { head, shape, eaten });
                }
            }
        }
        false
    }

    fn forget(&mut self) {
        for visit in self.visits.drain(..) {
            self.places[visit.head.index() * self.turns.len() + usize::from(visit.shape)] = 0;
        }
        self.layer.clear();
        self.reached = 0;
    }

    #[inline]
    fn place(&mut self, head: Cell, shape: u16) -> u32 {
        let place = &mut self.places[head.index() * self.turns.len() + usize::from(shape)];
        if *place == 0 {
            self.visits.push(Visit { head, shape, seen: 0, frontier: 0 });
            *place = self.visits.len() as u32;
        }
        *place
    }

    #[inline]
    fn arrive(&mut self, head: Cell, shape: u16, sets: Sets) {
        let place = self.place(head, shape);
        let visit = &mut self.visits[place as usize - 1];
        let new = sets & !visit.seen;
        if new != 0 && visit.frontier == 0 {
            self.layer.push(place);
        }
        visit.seen |= new;
        visit.frontier |= new;
        self.reached |= new;
    }
}
