//! A pattern database: the left three columns and the right three are each solved alone.
//!
//! A move within one half costs it 2 points. A move across the *seam* between the halves must cost
//! them at most 2 together. Then their least costs add up to at most twice the moves, in the real
//! game and in that of [`relaxed`](crate::relaxed).
//!
//! For each colour, one half is the *payer* of such moves. All 16 choices of payers are solved at
//! once, and the highest sum is the bound. Within a half, a move may be several pieces that only
//! the other half joins. The payer pays 1 for each of its pieces, and 1 more. The other half pays 1
//! for each of its pieces, and gets 1 back for each [contact](contacts). To join n pieces takes
//! n - 1 contacts or more, so the sum is at most 2.

use gridkit::bitboard::Bitboard;

use crate::board::{columns_with, groups, runs, Blocks, Board, Columns};

/// The bits of a [`Board`] that one half has.
const BITS: usize = 18;
/// The ranges of two or three columns of a half.
const WIDE_RANGES: [u64; 3] = [0xffff, 0xff_ff00, 0xff_ffff];
/// Added to each cost, so that none is negative.
const OFFSET: u8 = 16;

/// The least cost of emptying a half, for each set of colours that the left half pays for.
type Costs = [u8; 16];

pub struct Halves {
    costs: Vec<Costs>,
    /// Where each half is in `costs`, or 0 if it is not solved yet.
    places: Vec<u32>,
    /// By side and colour: whether the other half can ever join two pieces. They are a cell apart
    /// or more, so the way round turns in a column that has three blocks of the colour.
    can_be_joined: [[bool; 4]; 2],
    /// By side and colour: all bits are set in the costs for which that side is the payer.
    pays: [[Costs; 4]; 2],
}

/// The most pieces that these cells of one column can touch: neighbours touch the same piece.
fn contacts(Bitboard(cells): Bitboard) -> u8 {
    let rest = cells & !(3 * Bitboard(cells).first().0);
    let last = rest & !(3 * Bitboard(rest).first().0);
    u8::from(cells != 0) + u8::from(rest != 0) + u8::from(last != 0)
}

impl Halves {
    pub fn new(start: Blocks) -> Self {
        let has_three =
            |own: Bitboard, from| (from..from + 3).any(|at| own.row(at).count_ones() >= 3);
        let can_be_joined = [3, 0].map(|from| start.map(|own| has_three(own, from)));
        let pays = [1, 0].map(|side| {
            [0, 1, 2, 3]
                .map(|colour| std::array::from_fn(|set| u8::from(set >> colour & 1 == side) * 255))
        });
        Halves { costs: vec![[0; 16]], places: vec![0; 2 << BITS], can_be_joined, pays }
    }

    /// A lower bound on the moves that empty `board`, which is 0 only if it is empty.
    pub fn bound(&mut self, columns: &Columns, board: Board) -> u32 {
        let (left, right) = (self.place(columns, board, 0), self.place(columns, board, 1));
        let (left, right) = (&self.costs[left], &self.costs[right]);
        let highest = (0..16).map(|payers| left[payers] + right[payers]).fold(2 * OFFSET, u8::max);
        (u32::from(highest + 1 - 2 * OFFSET) / 2).max(u32::from(board != 0))
    }

    /// Where the left (0) or right (1) half of `board` is in `costs`. Solves it if it is new.
    #[inline(always)]
    fn place(&mut self, columns: &Columns, board: Board, side: usize) -> usize {
        let half = board >> (BITS * side) & ((1 << BITS) - 1);
        let index = side << BITS | half as usize;
        if self.places[index] == 0 {
            let costs = self.solve(columns, half << (BITS * side), side);
            self.places[index] = self.costs.len() as u32;
            self.costs.push(costs);
        }
        self.places[index] as usize
    }

    /// Tries each move of the relaxed game. It recurses at most 18 deep.
    fn solve(&mut self, columns: &Columns, half: Board, side: usize) -> Costs {
        let view = &columns.view(half);
        let Some(last) = view.width.checked_sub(1) else { return [OFFSET; 16] };
        let (seam, mut least) = (Bitboard(0xff << (8 * [last, 0][side])), [u8::MAX; 16]);
        for (colour, own) in view.blocks.into_iter().enumerate() {
            let (pays, can_be_joined) = (self.pays[side][colour], self.can_be_joined[side][colour]);
            let mut try_move = |cells: Bitboard, pieces: u8| {
                let rest = self.place(columns, columns.without(view, cells), side);
                let (paid, unpaid) = if cells.meets(seam) {
                    (pieces + 1, pieces.wrapping_sub(contacts(cells & seam)))
                } else {
                    (2, 2)
                };
                for at in 0..16 {
                    least[at] = least[at].min(
                        self.costs[rest][at].wrapping_add(pays[at] & paid | !pays[at] & unpaid),
                    );
                }
            };
            runs(own).for_each(|run| try_move(run, 1));
            for range in WIDE_RANGES {
                let pairs = Bitboard(own.0 & own.0 >> 8 & range & range >> 8);
                let pieces = groups(own & Bitboard(range), pairs);
                pieces
                    .filter(|piece| columns_with(piece.0) == range)
                    .for_each(|piece| try_move(piece, 1));
            }
            if !can_be_joined || contacts(own & seam) < 2 {
                continue;
            }
            for range in WIDE_RANGES.into_iter().chain([seam.0]) {
                // A column has room for three pieces, so these are all the sets of two or more.
                let mut pieces = groups(own & Bitboard(range), seam);
                let [a, b, c] = [(); 3].map(|()| pieces.next().unwrap_or_default());
                let unions = [a | b, a | c, b | c, a | b | c];
                let count = if c.is_empty() { usize::from(!b.is_empty()) } else { 4 };
                for (&cells, pieces) in unions[..count].iter().zip([2, 2, 2, 3]) {
                    if columns_with(cells.0) == range {
                        try_move(cells, pieces);
                    }
                }
            }
        }
        least
    }
}
