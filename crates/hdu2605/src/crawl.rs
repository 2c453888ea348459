//! Breadth-first search over snakes, each with all its sets of eaten beans.

use gridkit::grid::{Cell, Direction, Grid};
use gridkit::pack::Dense;
use gridkit::search::{Bfs, Steps};
use gridkit::snake::Shape;
use gridkit::store::DenseSet;

use crate::garden::{Garden, Sets};

/// A snake that the search has met.
struct Visit {
    head: Cell,
    shape: u16,
    seen: Sets,
    /// The sets that it has yet to move on with. A step changes the colour of the head's cell, as
    /// on a chessboard, so no snake is in two layers in a row and one field serves both.
    fresh: Sets,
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
    pub fn start(&mut self, garden: &Garden) {
        for visit in self.visits.drain(..) {
            self.places[visit.head.index() * self.turns.len() + usize::from(visit.shape)] = 0;
        }
        self.turns = number_shapes(garden.snake.shape);
        let size = garden.tiles.index_count() * self.turns.len();
        if self.places.len() < size {
            self.places = vec![0; size];
        }
        self.layer.clear();
        self.reached = 0;
        self.arrive(garden.snake.head, 0, 1);
    }

    /// Takes a step into the states that `hopeful` allows. False if none of them is new.
    pub fn advance(&mut self, garden: &Garden, hopeful: &Grid<Sets>) -> bool {
        std::mem::swap(&mut self.layer, &mut self.previous_layer);
        self.layer.clear();
        for index in 0..self.previous_layer.len() {
            let visit = &mut self.visits[self.previous_layer[index] as usize - 1];
            let sets = std::mem::take(&mut visit.fresh);
            let heads = garden.tiles.neighbours(visit.head);
            for (head, shape) in heads.into_iter().zip(self.turns[usize::from(visit.shape)]) {
                let Some(shape) = shape else { continue };
                let sets = garden.tiles[head].enter(sets) & hopeful[head];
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

    #[inline]
    fn arrive(&mut self, head: Cell, shape: u16, sets: Sets) {
        let place = &mut self.places[head.index() * self.turns.len() + usize::from(shape)];
        if *place == 0 {
            self.visits.push(Visit { head, shape, seen: 0, fresh: 0 });
            *place = self.visits.len() as u32;
        }
        let visit = &mut self.visits[*place as usize - 1];
        let new = sets & !visit.seen;
        if new != 0 && visit.fresh == 0 {
            self.layer.push(*place);
        }
        visit.seen |= new;
        visit.fresh |= new;
        self.reached |= new;
    }
}
