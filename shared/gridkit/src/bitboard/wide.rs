//! Boards of any size, with several words to a row.

use crate::grid::Point;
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
/// assert!(room.with_neighbours().contains(Point { row: 0, column: -1 }));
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
struct WordMask {
    index: usize,
    bits: u64,
}

impl WideBoard {
    /// The empty set, on a board of this size.
    pub fn new(height: usize, width: usize) -> Self {
        let stride = width / 64 + 1;
        WideBoard { words: vec![0; (height + 2) * stride], stride, height, width }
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
        let WordMask { index, bits } = self.locate(point);
        self.words[index] & bits != 0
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
    pub fn intersection(mut self, other: &Self) -> Self {
        let is_alike = (self.height, self.width) == (other.height, other.width);
        assert!(is_alike, "the boards differ in size");
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word &= other);
        self
    }

    /// The set, and the points that share a side with it.
    pub fn with_neighbours(&self) -> Self {
        let mut wider = self.clone();
        for (index, &bits) in self.words.iter().enumerate() {
            for WordMask { index, bits } in self.beside(WordMask { index, bits }) {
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
        let (mut pending, mut unseen) = (vec![self.locate(start)], self.clone());
        while let Some(WordMask { index, bits }) = pending.pop() {
            let bits = whole_runs(bits, unseen.words[index]);
            unseen.words[index] ^= bits;
            for next in self.beside(WordMask { index, bits }) {
                if unseen.words.get(next.index).is_some_and(|word| word & next.bits != 0) {
                    pending.push(next);
                }
            }
        }
        unseen.complement().intersection(self)
    }

    /// The neighbours of some bits in other words, which may lie beyond the ends.
    #[inline]
    fn beside(&self, WordMask { index, bits }: WordMask) -> [WordMask; 4] {
        [
            WordMask { index: index.wrapping_sub(self.stride), bits },
            WordMask { index: index + self.stride, bits },
            WordMask { index: index.wrapping_sub(1), bits: bits << 63 },
            WordMask { index: index + 1, bits: bits >> 63 },
        ]
    }

    fn locate(&self, Point { row, column }: Point) -> WordMask {
        let is_within = |at: i32, size: usize| (-1..=size as i32).contains(&at);
        assert!(
            is_within(row, self.height) && is_within(column, self.width),
            "the point is beyond the frame"
        );
        // The frame's top left corner falls before the first bit, which stands in for it.
        let place = (64 * self.stride * (row + 1) as usize).saturating_add_signed(column as isize);
        WordMask { index: place / 64, bits: 1 << (place % 64) }
    }
}

/// The runs of ones in `open` that meet `seeds`.
#[inline]
fn whole_runs(seeds: u64, open: u64) -> u64 {
    // A carry climbs to the top of each run, and doubling steps come down from there.
    let mut filled = seeds & open;
    filled |= (filled.wrapping_add(open) ^ open) & open;
    let mut downwards = open;
    for distance in [1, 2, 4, 8, 16, 32] {
        filled |= filled >> distance & downwards;
        downwards &= downwards >> distance;
    }
    filled
}
