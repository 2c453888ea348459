//! A grid addressed by [`Point`]: plainer than by [`Cell`](super::Cell), and a little slower.

use std::ops::{Index, IndexMut};

use super::{Grid, Point};

impl<T> Grid<T> {
    /// Whether `point` is on the board. The border is not.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        // A negative number becomes a huge one.
        (point.row as usize) < self.height() && (point.column as usize) < self.width()
    }

    /// The value at `point`, if that is on the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.contains(point).then(|| &self[point])
    }

    /// The value at `point`, if that is on the board, to change.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.contains(point).then(|| &mut self[point])
    }

    /// All points of the board, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + 'static {
        // Without `'static`, a bundle in edition 2024 would keep the grid borrowed.
        let width = self.width() as i32;
        (0..self.height() as i32)
            .flat_map(move |row| (0..width).map(move |column| Point { row, column }))
    }

    /// The points of the board that hold `value`, in reading order.
    pub fn points_of(&self, value: T) -> impl Iterator<Item = Point> + '_
    where
        T: PartialEq,
    {
        self.points().filter(move |&point| self[point] == value)
    }
}

/// The point may be in the border. One beyond that panics.
impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self[self.cell(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let cell = self.cell(point);
        &mut self[cell]
    }
}
