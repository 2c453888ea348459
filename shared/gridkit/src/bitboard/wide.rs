//! Boards of any size, with several words to a row.

use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::{Grid, Point};
use crate::pack::ones;
use crate::words::places;

/// A set of points in a rectangle, with a frame round it.
///
/// The rows are one long string of bits. The spare bits after a row are its frame on the right,
/// and the next row's on the left. A row of frame lies above the board and another below.
///
/// ```
/// use gridkit::bitboard::WideBoard;
/// use gridkit::grid::Point;
///
/// let mut floor = WideBoard::new(2, 5);
/// floor.set_row(0, b"..#..", |mark| mark == b'.');
/// floor.set_row(1, b"#.#.#", |mark| mark == b'.');
/// let room = floor.region_of(Point { row: 0, column: 0 });
/// assert_eq!(room.count(), 3);
/// assert!(room.spread().contains(Point { row: 0, column: -1 }));
/// ```
///
/// # Panics
/// Its methods panic on a point beyond the frame, and on two boards that differ in size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WideBoard {
    pub(super) words: Vec<u64>,
    /// The words in a row.
    pub(super) stride: usize,
    height: usize,
    width: usize,
}

/// Some bits of one word.
#[derive(Clone, Copy)]
struct Patch {
    index: usize,
    bits: u64,
}

impl WideBoard {
    /// The empty set, on a board of this size.
    pub fn new(height: usize, width: usize) -> Self {
        let stride = width / 64 + 1;
        WideBoard { words: vec![0; (height + 2) * stride], stride, height, width }
    }

    /// The points of a grid whose values `belongs` picks.
    pub fn of<T: Copy>(grid: &Grid<T>, belongs: impl Fn(T) -> bool) -> Self {
        let mut board = Self::new(grid.height(), grid.width());
        (0..grid.height()).for_each(|row| board.set_row(row, grid.row(row), &belongs));
        board
    }

    /// The words of a row, with the first column in the lowest bit of the first.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        assert!(row < self.height, "the board has no such row");
        &mut self.words[(row + 1) * self.stride..][..self.stride]
    }

    /// Fills a row with the columns whose `values`, one for each, `belongs` picks.
    #[inline]
    pub fn set_row<T: Copy>(&mut self, row: usize, values: &[T], belongs: impl Fn(T) -> bool) {
        assert!(values.len() == self.width, "a row needs a value for each column");
        for (word, values) in self.row_mut(row).iter_mut().zip(values.chunks(64)) {
            *word = places(values, &belongs);
        }
    }

    /// Whether `point`, which may be in the frame, is in the set.
    pub fn contains(&self, point: Point) -> bool {
        let Patch { index, bits } = self.locate(point);
        self.words[index] & bits != 0
    }

    /// Adds a point.
    pub fn insert(&mut self, point: Point) {
        let Patch { index, bits } = self.locate(point);
        self.words[index] |= bits;
    }

    /// Takes a point out.
    pub fn remove(&mut self, point: Point) {
        let Patch { index, bits } = self.locate(point);
        self.words[index] &= !bits;
    }

    /// Whether there is no point.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The points in reading order, without those of the frame.
    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        let in_word = move |(index, &word): (usize, &u64)| {
            let (row, first) = (index / self.stride, index % self.stride * 64);
            let columns = ones(word).map(move |bit| first + bit).filter(|&at| at < self.width);
            columns.map(move |column| Point::new(row as i32, column as i32))
        };
        self.words[self.stride..][..self.height * self.stride].iter().enumerate().flat_map(in_word)
    }

    /// The number of points.
    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// All other points, those of the frame included.
    pub fn complement(mut self) -> Self {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self
    }

    /// The points that are also in `other`, a board of the same size.
    pub fn intersection(self, other: &Self) -> Self {
        self.combine(other, |word, other| word & other)
    }

    /// The set, and the points that share a side with it.
    pub fn with_neighbours(&self) -> Self {
        self.spread()
    }

    /// The same as [`with_neighbours`](Self::with_neighbours).
    pub fn spread(&self) -> Self {
        let mut wider = self.clone();
        for (index, &bits) in self.words.iter().enumerate() {
            for Patch { index, bits } in self.beside(Patch { index, bits }) {
                if let Some(word) = wider.words.get_mut(index) {
                    *word |= bits;
                }
            }
            wider.words[index] |= bits << 1 | bits >> 1;
        }
        wider
    }

    /// The points that steps across sides lead to from `start`, within the set.
    pub fn region_of(&self, start: Point) -> Self {
        self.regions_meeting(vec![self.locate(start)])
    }

    /// The set, and all points of `open` that steps across sides lead to within `open`.
    pub fn flood(&self, open: &Self) -> Self {
        let seeds = self.spread().intersection(open).words.into_iter().enumerate();
        open.regions_meeting(seeds.map(|(index, bits)| Patch { index, bits }).collect())
            | self.clone()
    }

    fn combine(mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let is_alike = (self.height, self.width) == (other.height, other.width);
        assert!(is_alike, "the boards differ in size");
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = operation(*word, other);
        }
        self
    }

    fn regions_meeting(&self, mut pending: Vec<Patch>) -> Self {
        let mut unseen = self.clone();
        while let Some(Patch { index, bits }) = pending.pop() {
            let bits = whole_runs(bits, unseen.words[index]);
            unseen.words[index] ^= bits;
            for next in self.beside(Patch { index, bits }) {
                if unseen.words.get(next.index).is_some_and(|word| word & next.bits != 0) {
                    pending.push(next);
                }
            }
        }
        unseen.complement().intersection(self)
    }

    /// The neighbours of a patch in other words, which may lie beyond the ends.
    #[inline]
    fn beside(&self, Patch { index, bits }: Patch) -> [Patch; 4] {
        [
            Patch { index: index.wrapping_sub(self.stride), bits },
            Patch { index: index + self.stride, bits },
            Patch { index: index.wrapping_sub(1), bits: bits << 63 },
            Patch { index: index + 1, bits: bits >> 63 },
        ]
    }

    fn locate(&self, Point { row, column }: Point) -> Patch {
        let is_within = |at: i32, size: usize| (-1..=size as i32).contains(&at);
        assert!(
            is_within(row, self.height) && is_within(column, self.width),
            "the point is beyond the frame"
        );
        // The frame's top left corner falls before the first bit, which stands in for it.
        let place = (64 * self.stride * (row + 1) as usize).saturating_add_signed(column as isize);
        Patch { index: place / 64, bits: 1 << (place % 64) }
    }
}

impl BitOr for WideBoard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(&other, |word, other| word | other)
    }
}

impl BitAnd for WideBoard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(&other, |word, other| word & other)
    }
}

impl Sub for WideBoard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(&other, |word, other| word & !other)
    }
}

/// The runs of ones in `open` that meet `seeds`.
#[inline]
fn whole_runs(seeds: u64, open: u64) -> u64 {
    let mut filled = seeds & open;
    let (mut upwards, mut downwards) = (open, open);
    for distance in [1, 2, 4, 8, 16, 32] {
        filled |= (filled << distance & upwards) | (filled >> distance & downwards);
        upwards &= upwards << distance;
        downwards &= downwards >> distance;
    }
    filled
}
