//! The regions of a two-coloured picture, and which lies inside which.

use super::WideBoard;
use crate::pack::ones;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// For each byte, eight bytes: how many of its bits are set up to each place.
const RUNNING_COUNTS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1usize;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] + (EACH_BYTE << (8 * byte.trailing_zeros()));
        byte += 1;
    }
    table
};

/// A connected part of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Whether its points are in the set.
    pub is_filled: bool,
    /// The index of the region, of the other colour, that encloses it. The outside has its own.
    pub around: usize,
}

/// The regions of a [`WideBoard`] with an empty frame. Filled points are joined across sides and
/// corners, and empty ones across sides only, so that regions never cross.
///
/// It works on runs of one colour, numbered in reading order, and joins those that touch. The run
/// before a region's first belongs to the region that encloses it.
///
/// ```
/// use gridkit::bitboard::{Nesting, WideBoard};
///
/// let mut ring = WideBoard::new(3, 3);
/// for (row, marks) in [b".x.", b"x.x", b".x."].into_iter().enumerate() {
///     ring.set_row(row, marks, |mark| mark == b'x');
/// }
/// let mut nesting = Nesting::default();
/// nesting.build(&ring);
/// assert!(nesting.regions().iter().map(|region| region.around).eq([0, 0, 1]));
/// assert_eq!(nesting.filled_areas(), [0, 4, 0]);
/// ```
///
/// # Complexity
/// O(words + runs log runs) at worst. Its memory is reused from one picture to the next.
#[derive(Default)]
pub struct Nesting {
    /// For each word, where its runs begin.
    starts: Vec<u64>,
    /// For each run: at first an earlier run of its region, if one is known; in the end its region.
    labels: Vec<u32>,
    regions: Vec<Region>,
}

/// The runs that pass through one word.
#[derive(Clone, Copy)]
struct Runs {
    /// The run that comes in from the word before.
    incoming: usize,
    /// For each bit, how many runs have begun in the word up to there.
    begun: [u8; 64],
}

impl Runs {
    #[inline]
    fn new(incoming: usize, starts: u64) -> Self {
        let (mut begun, mut counts) = ([0; 64], 0);
        for (eight, byte) in begun.chunks_exact_mut(8).zip(starts.to_le_bytes()) {
            counts = (counts >> 56) * EACH_BYTE + RUNNING_COUNTS[usize::from(byte)];
            eight.copy_from_slice(&counts.to_le_bytes());
        }
        Runs { incoming, begun }
    }

    #[inline]
    fn at(&self, bit: usize) -> usize {
        self.incoming + usize::from(self.begun[bit % 64])
    }
}

impl Nesting {
    /// Finds the regions of `picture`, in place of the last one's.
    pub fn build(&mut self, picture: &WideBoard) {
        let mut before = 0;
        self.starts.clear();
        self.starts.extend(
            picture
                .words
                .iter()
                .map(|&word| word ^ (word << 1 | std::mem::replace(&mut before, word) >> 63)),
        );
        self.labels.clear();
        self.labels
            .extend(0..1 + self.starts.iter().map(|starts| starts.count_ones()).sum::<u32>());
        self.join_touching_runs(picture);

        self.regions.clear();
        self.regions.push(Region { is_filled: false, around: 0 });
        let labels = self.labels.as_mut_slice();
        for run in 1..labels.len() {
            let earlier = labels[run] as usize;
            labels[run] = if earlier < run {
                labels[earlier]
            } else {
                self.regions
                    .push(Region { is_filled: run % 2 == 1, around: labels[run - 1] as usize });
                self.regions.len() as u32 - 1
            };
        }
    }

    /// The regions in the order of their first points, so each after the one that encloses it. The
    /// outside, to which the frame belongs, comes first.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// For each region, how many filled points it has.
    pub fn filled_areas(&self) -> Vec<u32> {
        let mut areas = vec![0u32; self.regions.len()];
        let (mut run, mut start) = (0, 0);
        for (index, &starts) in self.starts.iter().enumerate() {
            for end in ones(starts).map(|bit| 64 * index + bit) {
                // The filled runs are the odd ones.
                areas[self.labels[run] as usize] += ((end - start) * (run % 2)) as u32;
                (run, start) = (run + 1, end);
            }
        }
        areas
    }

    fn join_touching_runs(&mut self, picture: &WideBoard) {
        let (words, stride) = (&picture.words, picture.stride);
        let labels = self.labels.as_mut_slice();
        let mut row_above = vec![Runs::new(0, 0); stride];
        let mut clashes = [[0; 2]; 64];
        let mut last_run = 0;
        for (index, column) in (stride..words.len()).zip((0..stride).cycle()) {
            let (starts, starts_above) = (self.starts[index], self.starts[index - stride]);
            let differs = words[index] ^ words[index - stride];
            let (here, above) = (Runs::new(last_run, starts), &row_above[column]);

            // Two runs first touch where one of them begins. Most just hand a label down; whether
            // two labels clash is hard to predict, so the pair is always written and maybe kept.
            let mut clashing = 0;
            for bit in ones((starts | starts_above) & !differs) {
                let (run, handed) = (here.at(bit), labels[above.at(bit)]);
                let held = std::mem::replace(&mut labels[run], handed);
                clashes[bit % 64] = [held, handed];
                clashing |= u64::from((held != run as u32) & (held != handed)) << bit;
            }
            ones(clashing).for_each(|bit| join(labels, clashes[bit % 64]));

            // Where both rows change colour in opposite ways, the filled runs meet at a corner.
            for bit in ones(starts & starts_above & differs) {
                join(labels, [here.at(bit), above.at(bit)].map(|run| (run as u32 - 1) | 1));
            }
            last_run = here.at(63);
            row_above[column] = here;
        }
    }
}

/// Makes the earlier of the two runs' roots the root of both.
#[inline]
fn join(labels: &mut [u32], runs: [u32; 2]) {
    let [one, other] = runs.map(|mut run| loop {
        let grandparent = labels[labels[run as usize] as usize];
        if std::mem::replace(&mut labels[run as usize], grandparent) == grandparent {
            return grandparent;
        }
        run = grandparent;
    });
    labels[one.max(other) as usize] = one.min(other);
}
