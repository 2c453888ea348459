//! A board as the blocks that are left of each column of the start. That makes it a small number.

use gridkit::{bitboard::Bitboard, puzzles::tiles::SmallPile};

pub const FLOOR: u64 = 0x0101_0101_0101_0101;
pub const CEILING: u64 = FLOOR << 7;

/// Six bits for each column of the start, set for the blocks that are left. Of the choices of
/// blocks that show the same colours it is the lowest, so that equal columns have equal bits.
pub type Board = u64;
/// The cells of each colour. A byte is a column, and its lowest bit is the bottom cell.
pub type Blocks = [Bitboard; 4];

/// A board as the player sees it: its blocks have fallen, and its columns have closed up.
pub struct View {
    board: Board,
    pub blocks: Blocks,
    pub width: usize,
    /// The place that each column had at the start.
    origins: [u8; 6],
}

/// Tables for the columns of one start. The second index is a choice of the column's blocks.
pub struct Columns {
    fallen: [[Blocks; 64]; 6],
    lowest_choice: [[u8; 64]; 6],
    /// `kept[choice][cells]` is what is left of `choice` when `cells` of the fallen column go.
    kept: [[u8; 64]; 64],
}

impl Columns {
    pub fn new(start: Blocks) -> Self {
        let (mut fallen, mut lowest_choice) = ([[Blocks::default(); 64]; 6], [[0u8; 64]; 6]);
        let mut kept = [[0; 64]; 64];
        for choice in 1..64usize {
            let (top, level) = (choice.ilog2(), choice.count_ones() - 1);
            let below = choice - (1 << top);
            kept[choice] = std::array::from_fn(|cells| {
                kept[below][cells] | u8::from(cells >> level & 1 == 0) << top
            });
            for column in 0..6 {
                let stacks = start.map(|own| own.row(column));
                let Some(colour) = stacks.iter().position(|own| own >> top & 1 == 1) else {
                    continue;
                };
                fallen[column][choice] = fallen[column][below];
                fallen[column][choice][colour].0 |= 1 << level;
                // The top block can be the first one of its colour above the others.
                let lower = lowest_choice[column][below];
                let higher = stacks[colour] & !0 << (8 - lower.leading_zeros());
                lowest_choice[column][choice] = lower | higher & higher.wrapping_neg();
            }
        }
        Columns { fallen, lowest_choice, kept }
    }

    /// The board that has only these blocks of the start.
    pub fn board(&self, blocks: Bitboard) -> Board {
        let choice = |column: usize| self.lowest_choice[column][usize::from(blocks.row(column))];
        (0..6).map(|column| u64::from(choice(column)) << (6 * column)).sum()
    }

    pub fn view(&self, board: Board) -> View {
        let mut view = View { board, blocks: Blocks::default(), width: 0, origins: [0; 6] };
        for column in 0..6 {
            let choice = (board >> (6 * column) & 63) as usize;
            for (own, stack) in view.blocks.iter_mut().zip(self.fallen[column][choice]) {
                own.0 |= stack.0 << (8 * view.width);
            }
            view.origins[view.width] = column as u8;
            view.width += usize::from(choice != 0);
        }
        view
    }

    /// The board that is left when these `cells` of the view go.
    pub fn without(&self, view: &View, Bitboard(mut cells): Bitboard) -> Board {
        let mut board = view.board;
        while cells != 0 {
            let place = cells.trailing_zeros() as usize / 8;
            let column = usize::from(view.origins[place]);
            let choice = board >> (6 * column) & 63;
            let kept = self.kept[choice as usize][(cells >> (8 * place) & 63) as usize];
            board ^=
                (choice ^ u64::from(self.lowest_choice[column][usize::from(kept)])) << (6 * column);
            cells &= !(0xff << (8 * place));
        }
        board
    }
}

pub fn by_colour(pile: SmallPile) -> Blocks {
    [1, 2, 3, 4].map(|colour| pile.of_colour(colour))
}

/// The whole columns that hold any of `blocks`.
pub fn columns_with(blocks: u64) -> u64 {
    ((blocks + !CEILING) >> 7 & FLOOR) * 0xff
}

/// The groups of the blocks `own` that hold any of `seeds`.
pub fn groups(own: Bitboard, mut seeds: Bitboard) -> impl Iterator<Item = Bitboard> {
    std::iter::from_fn(move || {
        let group = Some((seeds & own).first()).filter(|seed| !seed.is_empty())?.flood(own);
        seeds -= group;
        Some(group)
    })
}

pub fn all_groups(blocks: Blocks) -> impl Iterator<Item = Bitboard> {
    blocks.into_iter().flat_map(|own| groups(own, own))
}

/// The runs of the blocks `own` within columns. A carry goes through the lowest run and clears it.
pub fn runs(Bitboard(mut own): Bitboard) -> impl Iterator<Item = Bitboard> {
    std::iter::from_fn(move || {
        let run = own & !(own + Bitboard(own).first().0);
        own ^= run;
        (run != 0).then_some(Bitboard(run))
    })
}
