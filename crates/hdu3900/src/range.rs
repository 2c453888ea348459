//! Where the blocks may have to stop. This is worked out once for a board.
//!
//! Each block has a *range* of places. A square is *shared* if it is in two blocks' ranges. The red
//! block's range reaches the exit, and any range grows until its block can get off each shared
//! square, to either side.
//!
//! A block need not stop where it could go a square further, or back, onto a square that is not
//! shared. That is the same one slide, and it covers no more shared squares, so all later slides
//! stay possible. In the same way, it need not go beyond its range.

use crate::line::{JOINTS, SIDE};

/// A bit for each square, in reading order.
type Squares = u64;

#[derive(Clone, Copy)]
pub struct Block {
    pub line: usize,
    /// The place of its first square in the line.
    pub start: usize,
    pub length: usize,
}

impl Block {
    pub fn square(self, place: usize) -> Squares {
        let [across, along] = if self.line < SIDE { [SIDE, 1] } else { [1, SIDE] };
        1 << (self.line % SIDE * across + place * along)
    }
}

/// For slides back and forward, the joints at which the front of a block may have to stop.
pub fn useful_stops(blocks: &[Block], red: usize) -> [u64; 2] {
    let mut shared = 0;
    loop {
        let (mut once, mut twice, mut stops) = (0, 0, [0; 2]);
        for (index, &block @ Block { line, start, length }) in blocks.iter().enumerate() {
            let is_shared = |place| shared & block.square(place) != 0;
            let low = (0..start).find(|&at| is_shared(at + length)).unwrap_or(start);
            let mut further = (start + 1..=SIDE - length).rev();
            let high = further.find(|&at| index == red || is_shared(at - 1)).unwrap_or(start);
            for at in low..=high {
                // Of places that are equally good, the last is kept.
                let goes_on = at < high && !is_shared(at + length);
                let goes_back = at > low && !is_shared(at - 1) && is_shared(at + length - 1);
                stops[0] |= u64::from(!goes_on && !goes_back) << (line * JOINTS + at);
                stops[1] |= u64::from(!goes_on && !goes_back) << (line * JOINTS + at + length - 2);
            }
            let range: Squares = (low..high + length).map(|place| block.square(place)).sum();
            (twice, once) = (twice | once & range, once | range);
        }
        if std::mem::replace(&mut shared, twice) == twice {
            return stops;
        }
    }
}
