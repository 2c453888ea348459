//! A position, and what a push does to it.

use gridkit::pack::ones;

/// A cell is `32 * row + column`. Both count from 1, which leaves a border around the board.
pub const CELLS: usize = 32 * 32;
/// Where the pusher is before the first push.
pub const NOWHERE: usize = 0;

#[derive(Clone, Copy)]
pub struct Push {
    pub pile: usize,
    /// 0 to 3 are up, right, down and left.
    pub way: usize,
}

impl Push {
    /// The cell that is some `steps` beyond the pile.
    pub fn beyond(self, steps: isize) -> usize {
        const STEPS: &[isize; 4] = &[-32, 1, 32, -1];
        self.pile.wrapping_add_signed(STEPS[self.way % 4] * steps) % CELLS
    }
}

#[derive(Clone)]
pub struct Position<'a> {
    /// For each cell, the fewest steps that leave the board; 0 outside it.
    pub to_edge: &'a [u16; CELLS],
    /// The cells from this one on are below the board.
    pub end: usize,
    pub pusher: usize,
    pub heights: [u16; CELLS],
    /// Bitmasks of the piles in each row and in each column.
    pub rows: [u32; 32],
    pub columns: [u32; 32],
}

impl Position<'_> {
    /// Becomes another position of the same board. It is quicker than a clone.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.heights[..other.end].copy_from_slice(&other.heights[..other.end]);
        (self.pusher, self.rows, self.columns) = (other.pusher, other.rows, other.columns);
    }

    pub fn piles(&self) -> impl Iterator<Item = usize> + '_ {
        (0..32).flat_map(|row| ones(self.rows[row]).map(move |column| 32 * row + column))
    }

    #[inline(always)]
    pub fn set(&mut self, cell: usize, height: u16) {
        let (row, column) = (cell / 32, cell % 32);
        self.heights[cell] = height;
        self.rows[row] = self.rows[row] & !(1 << column) | u32::from(height > 0) << column;
        self.columns[column] = self.columns[column] & !(1 << row) | u32::from(height > 0) << row;
    }

    /// The new height of the cell beyond the pile, if any blocks land there.
    pub fn landing(&self, push: Push) -> Option<u16> {
        let rest = self.heights[push.pile] - 1;
        (rest > 0 && self.to_edge[push.beyond(1)] > 0).then(|| rest + self.heights[push.beyond(1)])
    }

    #[inline(always)]
    pub fn push(&mut self, push: Push) {
        if let Some(height) = self.landing(push) {
            self.set(push.beyond(1), height);
        }
        self.set(push.pile % CELLS, 0);
        self.pusher = push.pile;
    }

    /// The push at the end of a run, if that is legal.
    #[inline(always)]
    pub fn run(&self, from: usize, way: usize) -> Option<Push> {
        let (row, column) = (from / 32 % 32, from % 32);
        let gap = [
            (self.columns[column] << (32 - row)).leading_zeros(),
            (self.rows[row] >> (column + 1)).trailing_zeros(),
            (self.columns[column] >> (row + 1)).trailing_zeros(),
            (self.rows[row] << (32 - column)).leading_zeros(),
        ][way] as isize;
        (1..32).contains(&gap).then(|| Push { pile: Push { pile: from, way }.beyond(gap + 1), way })
    }

    /// Whether a push is legal now. It is quicker than a `run`, but false for a first push.
    #[inline(always)]
    pub fn allows(&self, push: Push) -> bool {
        let (low, high) = (self.pusher.min(push.pile) % CELLS, self.pusher.max(push.pile) % CELLS);
        let is_across = push.way % 2 == 1;
        let (piles, shift) =
            if is_across { (self.rows[low / 32], 0) } else { (self.columns[low % 32], 5) };
        let span = u32::MAX << ((low >> shift) % 32) & u32::MAX >> (31 - (high >> shift) % 32);
        ((low ^ high) & !(31 << shift) == 0)
            & (high - low > 1 << shift)
            & ((push.way % 3 == 0) == (push.pile == low))
            & (piles & span == 1 << ((push.pile >> shift) % 32))
    }

    /// The first push needs just two empty cells: a longer run-up passes over them.
    pub fn first_pushes(&self, pile: usize) -> impl Iterator<Item = Push> + '_ {
        let is_empty = |cell: usize| self.to_edge[cell] > 0 && self.heights[cell] == 0;
        let pushes = (0..4).map(move |way| Push { pile, way });
        pushes.filter(move |push| is_empty(push.beyond(-1)) && is_empty(push.beyond(-2)))
    }

    pub fn add_legal_pushes(&self, next: &mut Vec<Push>) {
        match self.pusher {
            NOWHERE => next.extend(self.piles().flat_map(|pile| self.first_pushes(pile))),
            from => (0..4).for_each(|way| next.extend(self.run(from, way))),
        }
    }
}
